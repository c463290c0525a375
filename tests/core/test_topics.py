"""The versions by which a lost notice is made up for."""

from bergen_core.realtime.topics import TopicKind, topic_versions_of
from games.play.selectors.topic_versions import player_topics


def test_every_change_to_an_inbox_gives_a_version_that_it_never_had(ada, bo):
    inbox = player_topics.topic(bo.read("me/")["id"])
    seen = [topic_versions_of([inbox])[inbox]]

    def invite():
        return ada.create(opponents=[{"kind": "invite", "username": bo.username}])

    def assert_new_version():
        version = topic_versions_of([inbox])[inbox]
        assert version not in seen
        seen.append(version)

    first = invite()
    assert_new_version()
    ada.do(first, "leave")
    second = invite()
    assert_new_version()
    ada.do(invite(), "leave")
    assert_new_version()
    bo.do(second, "join")
    assert_new_version()
    ada.do(second, "resign")
    assert_new_version()
    assert topic_versions_of([inbox])[inbox] == seen[-1]


def test_a_feature_adds_a_kind_of_topic_and_an_unknown_kind_is_passed_over():
    words = TopicKind("word", lambda keys: [(key, len(key)) for key in keys if key != "gone"])
    topics = [words.topic("four"), "unheard-of:1", words.topic("gone")]
    assert topic_versions_of(topics) == {"word:four": 4, "word:gone": None}


def test_without_the_edge_a_wait_is_answered_at_once(ada):
    match = ada.create(opponents=[{"kind": "open"}])
    assert ada.see(match, wait=60) == ada.see(match)
    assert ada.see(match, "events", after=match["version"], wait=60)["results"] == []
    known = {"If-None-Match": ada.get("me/inbox/").headers["ETag"]}
    assert ada.get("me/inbox/", known, wait=60).status_code == 304
