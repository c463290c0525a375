import ast
import gettext
import re
from pathlib import Path

import polib
import pytest
import rest_framework
from django.conf import settings

from bergen_core.api.drf_words import SENTENCES
from harness.callers import PASSWORD, ok, refused
from harness.oauth import Flow, register
from harness.processes import ROOT
from harness.scenes import NO_SUCH_ID, practice, won_by

CATALOGUES = sorted((ROOT / "bergen_api/locale").glob("*/LC_MESSAGES/*.po"))
OTHERS = [code for code, _ in settings.LANGUAGES if code != "en"]
# Placeholders, tags, and what a program must send.
FIXED_PARTS = re.compile(r"{[^}]*}|%\(\w+\)[sd]|</?\w+|`[^`]+`")
SITE = "http://testserver"


def speaking(language):
    return {"Accept-Language": language}


def test_each_language_has_both_catalogues():
    assert {"nb", "es"} <= set(OTHERS)
    assert [path.name for path in CATALOGUES] == ["django.po", "djangojs.po"] * len(OTHERS)


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: f"{path.parts[-3]} {path.stem}")
def test_no_sentence_or_placeholder_is_missing(path):
    catalogue = polib.pofile(path)
    assert [entry.msgid for entry in catalogue if not entry.translated()] == []
    for entry in catalogue:
        wanted = set(FIXED_PARTS.findall(entry.msgid_plural or entry.msgid))
        for translation in entry.msgstr_plural.values() or [entry.msgstr]:
            assert set(FIXED_PARTS.findall(translation)) == wanted, translation


def test_every_refusal_in_the_source_is_marked():
    unmarked = [
        f"{path.relative_to(ROOT)}:{argument.lineno}"
        for package in ("bergen_core", "games", "players")
        for path in (ROOT / package).rglob("*.py")
        # The first is an example for the schema, and the second is for `bergen verify`.
        if path.name not in ("inspector.py", "files.py")
        for call in ast.walk(ast.parse(path.read_text()))
        if isinstance(call, ast.Call)
        and re.fullmatch(
            "Problem|invalid|Kind|Rate|ValidationError|IllegalMove|InvalidRecord",
            ast.unparse(call.func),
        )
        for argument in call.args
        if isinstance(argument, ast.Constant | ast.JoinedStr)
        and re.search("[a-z] [a-z]", ast.unparse(argument))
    ]
    assert unmarked == []


def test_the_sentences_listed_for_drf_are_still_its_own():
    source = "".join(path.read_text() for path in Path(rest_framework.__file__).parent.glob("*.py"))
    assert [sentence for sentence in SENTENCES if sentence not in source] == []


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        *[("", "en"), ("de", "en"), ("*", "en"), ("nonsense;;q=", "en"), ("en-GB,es;q=0.9", "en")],
        *[("nb-NO,nb;q=0.9,en;q=0.5", "nb"), ("no", "nb"), ("nn-NO, en;q=0.5", "nb")],
        *[("es-419", "es"), ("ES", "es"), ("de, es;q=0.5, en;q=0.1", "es")],
    ],
)
def test_an_answer_says_which_language_it_is_in(anyone, asked, given):
    answer = anyone.get("me/", speaking(asked))
    assert answer.headers["Content-Language"] == given
    assert "Accept-Language" in answer.headers["Vary"]


@pytest.mark.parametrize("language", OTHERS)
def test_a_refusals_words_change_and_its_codes_and_fields_do_not(ada, bo, language):
    match = practice(ada, bo)
    requests = [
        ("POST", "players/", {"username": "x" * 300, "password": "short", "bot": "maybe"}),
        ("POST", "players/", {"username": "newcomer", "password": "password"}),
        ("POST", "players/", {"username": "Ada", "password": PASSWORD}),
        ("POST", "matches/", {"opponents": [], "turn_seconds": 1, "rules": {"target": "many"}}),
        ("POST", f"matches/{match['id']}/moves/", {"tile": "1-2"}),
        ("POST", "records/", ada.see(won_by(ada, bo), "record/") | {"deals": []}),
        ("GET", f"matches/{NO_SUCH_ID}/", None),
        ("GET", "matches/?since=soon", None),
        ("PUT", "rules/", None),
    ]
    for method, path, body in requests:
        english, other = (
            ada.request(method, path, body, speaking(one)).json() for one in ("en", language)
        )
        words = ("title", "detail", "errors")
        assert english | dict.fromkeys(words) == other | dict.fromkeys(words)
        assert english["title"] != other["title"]
        assert english["detail"] != other["detail"]
        for field, messages in english.get("errors", {}).items():
            assert not set(messages) & set(other["errors"][field])


def test_a_choice_in_the_browser_comes_before_the_browsers_own(anyone):
    headers = speaking("es") | {"Cookie": f"other=1; {settings.LANGUAGE_COOKIE_NAME}=nb"}
    assert '<html lang="nb">' in anyone.get(f"{SITE}/", headers).text


def test_the_admin_and_the_docs_stay_in_english(anyone):
    for page in ("/admin/login/", "/docs/errors", "/api/v1/schema/"):
        assert anyone.get(SITE + page, speaking("es")).headers["Content-Language"] == "en"


def test_the_consent_page_and_a_links_preview_are_translated(anyone, ada, bo):
    spanish = gettext.translation("django", ROOT / "bergen_api/locale", ["es"]).gettext
    flow = Flow(anyone.http, ok(register(ada), 201)["client_id"], "https://testserver")
    assert spanish("It will be able to:") in flow.ask(headers=speaking("es")).text
    preview = anyone.get(f"{SITE}/m/{won_by(ada, bo)['id']}", speaking("es")).text
    assert spanish("{name} won by forfeit.").format(name="Ada") in preview


def test_mail_is_in_the_chosen_language_or_else_in_that_of_the_request(ada, mailbox, settings):
    settings.SITE_NAME = "Havna"

    def subject():
        body = {"email": "ada@example.org", "current_password": PASSWORD}
        ok(ada.request("PUT", "me/email/", body, speaking("es")), 202)
        (mail,) = mailbox.take()
        return mail["Subject"]

    assert subject() == "Confirma tu dirección para Havna"
    assert ok(ada.request("PATCH", "me/", {"language": "nb_NO"}))["language"] == "nb"
    assert subject() == "Bekreft adressen din for Havna"
    refused(ada.request("PATCH", "me/", {"language": "tlh"}), 400, "invalid")
    assert ok(ada.request("PATCH", "me/", {"language": None}))["language"] is None
