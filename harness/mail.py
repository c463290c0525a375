"""A real SMTP server on loopback, which keeps what it is sent."""

import email
import email.policy
import re

from aiosmtpd.controller import Controller

from harness.processes import eventually, free_port


class MailServer:
    def __init__(self, before_reading=lambda: None):
        self.port = free_port()
        self.url = f"smtp://127.0.0.1:{self.port}"
        self._before_reading = before_reading
        self._received = []
        self._controller = None
        # Set `refusal` to a reply such as "550 No", and every recipient gets it.
        self.refusal = None
        self.recipients = []

    def __enter__(self):
        self._controller = Controller(self, "127.0.0.1", self.port, ready_timeout=60)
        self._controller.start()
        return self

    def __exit__(self, *_):
        self._controller.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):
        self.recipients.append(address)
        if self.refusal:
            return self.refusal
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self._received.append(email.message_from_bytes(envelope.content, policy=email.policy.SMTP))
        return "250 OK"

    def take(self):
        """What has come since the last time."""
        self._before_reading()
        taken, self._received = self._received, []
        return taken

    def link(self):
        (message,) = eventually(self.take, pause=0.005)
        return link_in(message)

    def code(self):
        return self.link().rpartition("/")[2]


def link_in(message):
    return re.search(r"\S+/#/\S+", message.get_content())[0]
