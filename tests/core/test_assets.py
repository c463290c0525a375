import re

SITE = "http://testserver"


def test_all_that_a_page_names_is_there_compressed_and_kept_for_good(anyone):
    page = anyone.get(f"{SITE}/")
    assert page.headers["Cache-Control"] == "no-cache"
    assert anyone.get(f"{SITE}/", {"If-None-Match": page.headers["ETag"]}).status_code == 304
    addresses = re.findall(r'"(/assets/[^"]+)"', page.text)
    assert len({address.split("/")[2] for address in addresses}) == 1
    for address in addresses:
        file = anyone.get(SITE + address)
        assert (file.status_code, "immutable" in file.headers["Cache-Control"]) == (200, True)
        assert file.headers.get("Content-Encoding") == "gzip" or len(file.content) < 1000


def test_no_file_is_given_under_another_version_or_from_outside(anyone):
    version = re.search(r"/assets/(\w+)/", anyone.get(f"{SITE}/").text)[1]
    for path in (
        "000000000000/js/main.js",
        f"{version}/%2E%2E/settings.py",
        f"{version}/words/xx.js",
    ):
        answer = anyone.get(f"{SITE}/assets/{path}")
        assert (answer.status_code, answer.headers.get("Cache-Control")) == (404, None)


def test_the_sites_own_words_stay_text_in_its_pages(anyone, settings):
    settings.SITE_NAME, settings.CONTACT = "<b>Harbour</b>", "<i>Kari</i> at kari@example.org"
    settings.TERMS_URL = "https://example.org/terms"
    page = anyone.get(f"{SITE}/").text
    assert ("<b>" in page, "<i>" in page) == (False, False)
    assert 'href="mailto:kari@example.org"' in page
    assert 'href="https://example.org/terms"' in page
    assert anyone.read(f"{SITE}/manifest.json")["name"] == "<b>Harbour</b>"
