"""A bot that holds no connection: Bergen calls it when it is invited, or must move.

    python examples/webhook_bot.py TOKEN [URL [PORT [PUBLIC_URL]]]

It listens on 127.0.0.1:PORT. PUBLIC_URL is where Bergen reaches that, such as an https proxy.
Without one, start Bergen on the same machine with BERGEN_WEBHOOK_NETWORKS=127.0.0.1/32.
It needs `pip install standardwebhooks`, and `bot.py` beside it.
"""

import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from bot import Bot, most_points
from standardwebhooks import Webhook, WebhookVerificationError

LONGEST_BODY = 10_000


class Receiver(BaseHTTPRequestHandler):
    bot: Bot
    webhook: Webhook
    timeout = 10

    def do_POST(self) -> None:
        try:
            length = int(self.headers.get("Content-Length", 0))
            body = self.rfile.read(length if 0 < length <= LONGEST_BODY else 0)
            news = self.webhook.verify(body, dict(self.headers))
        except (ValueError, WebhookVerificationError):
            self.send_error(401)
            return
        # Acting comes before answering, so that Bergen calls again if the bot dies in between.
        # To be called twice does no harm: the bot reads the match, and finds nothing to do.
        match = f"matches/{news['data']['match_id']}/"
        if news["type"] == "invited":
            self.bot.join(match)
        else:
            self.bot.move_in(match)
        self.send_response(204)
        self.end_headers()


def subscribe(bot: Bot, public_url: str) -> Webhook:
    """A secret is shown only once, so the subscription of an earlier run is replaced."""
    earlier, _ = bot.call("me/subscriptions/")
    wanted = {"kind": "webhook", "url": public_url, "types": ["invited", "your_turn"]}
    for subscription in earlier["results"] if earlier else []:
        if subscription["url"] == public_url:
            bot.call(f"me/subscriptions/{subscription['id']}/", method="DELETE")
    made, _ = bot.call("me/subscriptions/", wanted)
    return Webhook(made["secret"] if made else sys.exit("Bergen refused the subscription."))


if __name__ == "__main__":
    token, url, port, public_url = [*sys.argv[1:], "", "", "", ""][:4]
    bot = Receiver.bot = Bot(
        token or sys.exit(__doc__), url or "http://127.0.0.1:8000", most_points
    )
    with ThreadingHTTPServer(("127.0.0.1", int(port or 8001)), Receiver) as server:
        Receiver.webhook = subscribe(bot, public_url or f"http://127.0.0.1:{server.server_port}/")
        # What came about while it had no subscription will not be told.
        bot.attend_to(bot.call("me/inbox/")[0])
        server.serve_forever()
