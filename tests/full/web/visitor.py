"""One person at one browser, who finds controls by their accessible names."""

import copy
import json
import re

from playwright.sync_api import expect

from harness.processes import ROOT

PHONE = {"width": 360, "height": 640}
SMALL_PHONE = {"width": 320, "height": 568}
DESKTOP = {"width": 1280, "height": 760}
AXE = ROOT / "node_modules/axe-core/axe.min.js"
RUN_AXE = """async () => {
    // A page's scripts hear of a new size or colour scheme only when the next frame is drawn.
    await new Promise(requestAnimationFrame);
    const fading = () => document.getAnimations().filter((one) => one instanceof CSSTransition);
    while (fading().length > 0) await Promise.allSettled(fading().map((one) => one.finished));
    // Its preloading would copy style sheets into the page, which the page's policy forbids.
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
# A module's address holds the version, which the page's own script has too.
MODULE_BY_PATH = """window.moduleAt = (path) =>
    import(new URL(`../${path}`, document.querySelector("script[type=module]").src))"""
NEXT_STEP = re.compile(r"^(\d-\d|Left end|Right end|Draw|Pass|Next hand|Rematch)")


class Visitor:
    def __init__(self, browser, origin, account, sockets=True, **options):
        self.origin = origin
        self.errors = []
        stored = []
        if account:
            session = {"token": account.token, **account.player}
            stored.append({"name": "bergen.session", "value": json.dumps(session)})
        context = browser.new_context(
            storage_state={"origins": [{"origin": origin, "localStorage": stored}]},
            **{"reduced_motion": "reduce"} | options,
        )
        context.add_init_script(MODULE_BY_PATH)
        if not sockets:
            context.route_web_socket("**/socket/", lambda socket: socket.close())
        self._open_page(context)

    def _open_page(self, context):
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_error)

    def _note_error(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def expect_logged(self, text):
        """Accounts for the errors that Chromium logs when a request fails on purpose."""
        assert any(text in error for error in self.errors), self.errors
        self.may_have_logged(text)

    def may_have_logged(self, text):
        self.errors[:] = [error for error in self.errors if text not in error]

    def go(self, route):
        self.page.goto(f"{self.origin}/#/{route}")

    def new_tab(self, route):
        other = copy.copy(self)
        other._open_page(self.page.context)
        other.go(route)
        return other

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def sees(self, text, **options):
        expect(self.page.locator("body")).to_contain_text(text, use_inner_text=True, **options)

    def never_mentions(self, text):
        expect(self.page.locator("body")).not_to_contain_text(text, use_inner_text=True)

    def region(self, name):
        return self.page.get_by_role("region", name=name)

    def submit_credentials(self, username, password, button):
        # Not "Username of opponent 1", which the lobby shows until this form has replaced it.
        self.page.get_by_label(re.compile(r"^\s*Username:?\s*$")).fill(username)
        self.page.get_by_label("Password").fill(password)
        self.button(button).click()

    @property
    def reminder(self):
        return self.page.get_by_role("complementary", name="Reminder")

    @property
    def line(self):
        return self.page.get_by_role("img", name="The line")

    @property
    def match_id(self):
        self.page.wait_for_url(re.compile("#/match/"))
        return self.page.url.rsplit("/", 1)[1]

    @property
    def next_steps(self):
        return self.page.get_by_role("button", name=NEXT_STEP, disabled=False)

    def take_step(self):
        """Presses the first control that moves the match on, if any. False once it is over."""
        names = self.next_steps.evaluate_all("all => all.map(b => b.ariaLabel ?? b.textContent)")
        if names == ["Rematch"]:
            return False
        if names:
            self.button(names[0]).press("Enter")
        else:
            self.page.wait_for_timeout(100)
        return True

    def fits_the_screen(self):
        return self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def expect_accessible(self):
        """axe-core finds nothing serious, on a dark phone or a light desktop."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        for viewport, scheme in ((SMALL_PHONE, "dark"), (DESKTOP, "light")):
            self.page.set_viewport_size(viewport)
            self.page.emulate_media(color_scheme=scheme)
            if self.page.locator(".swagger-ui").count():
                # Its script sets this class, which may be some frames later.
                expect(self.page.locator("html.dark-mode")).to_have_count(int(scheme == "dark"))
            faults = self.page.evaluate(RUN_AXE)
            assert not faults, "\n".join([self.page.url, scheme, *faults])
            assert self.fits_the_screen(), (self.page.url, viewport)
