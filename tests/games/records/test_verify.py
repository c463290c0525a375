"""`bergen verify`."""

import json
import subprocess

import pytest
from django.core.management import CommandError, call_command

from harness.processes import BIN, clean_env


@pytest.fixture
def verify(tmp_path, capsys):
    """The output for a file with this text, and the failure if there is one."""

    def run(text, encoding="utf-8"):
        path = tmp_path / "saved.json"
        path.write_bytes(text.encode(encoding))
        try:
            call_command("verify", path)
        except CommandError as error:
            return capsys.readouterr().out, str(error)
        return capsys.readouterr().out, None

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("indent", [None, 2])
def test_a_file_reads_the_same_however_it_was_saved(verify, record, encoding, indent):
    text = json.dumps(record, indent=indent, sort_keys=True, ensure_ascii=False) + "\n"

    output, failure = verify(text.replace("\n", "\r\n"), encoding)

    assert failure is None
    assert output == verify(json.dumps(record))[0]
    assert "deals from the seed" in output


def test_a_long_export_says_which_record_fails_and_checks_the_rest(verify, record):
    records = [record] * 40
    records[30] = record | {"id": "odd-one", "scores": [0, 0]}

    output, failure = verify("".join(json.dumps(one) + "\n" for one in records))

    assert failure == "1 of 40 records failed."
    (line,) = [line for line in output.splitlines() if "FAILED" in line]
    assert line.startswith("record 31 (odd-one): FAILED. scores")


def test_each_cut_line_is_named_and_the_other_records_are_checked(verify, record):
    lines = [json.dumps(record)] * 5
    lines[1], lines[3] = lines[1][:200], lines[3].partition('"moves": [')[0] + '"moves": ['

    output, failure = verify("\n".join(lines))

    assert failure == "2 of 5 records failed."
    assert [line for line in output.splitlines() if ": ok." not in line] == [
        "record 2: FAILED. The record at line 2 is cut short.",
        "record 4: FAILED. The record at line 4 is cut short.",
    ]


@pytest.mark.parametrize("joined", ["[{0}, {0}]", "\ufeff{0}\n\n\ufeff{0}"], ids=["list", "cat"])
def test_records_may_be_joined_in_other_ways(verify, record, joined):
    assert "2 of 2 records hold" in verify(joined.format(json.dumps(record)))[0]


def test_it_says_when_there_is_no_seed_to_check(verify, record):
    for fairness in (None, record["fairness"] | {"seed": None}):
        output, failure = verify(json.dumps(record | {"fairness": fairness}))

        assert failure is None
        assert "1 had no seed to check" in output


@pytest.mark.parametrize(
    "text",
    ["", "[]", "{}", "not JSON", '{"format": "berg', "[" * 5000, "\xff"],
    ids=lambda text: ascii(text[:9]),
)
def test_what_is_no_record_fails(verify, text):
    assert verify(text, "latin-1")[1]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"Cannot read .*absent\.json"):
        call_command("verify", tmp_path / "absent.json")


@pytest.mark.parametrize(("change", "status"), [({}, 0), ({"places": [1, 1]}, 1)])
def test_the_real_command_needs_no_database_and_writes_nothing(tmp_path, record, change, status):
    done = subprocess.run(
        [BIN / "bergen", "verify", "-"],
        input=json.dumps(record | change),
        env=clean_env(BERGEN_DATA_DIR=str(tmp_path / "data")),
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )

    assert (done.returncode, "FAILED" in done.stdout) == (status, bool(status))
    assert [*tmp_path.iterdir()] == []


def test_a_line_that_has_lost_its_start_is_one_failure(verify, record):
    line = json.dumps(record)
    for cut in range(1, len(line) - 2, 37):
        assert verify("\n".join([line[cut:], line, line]))[1] == "1 of 3 records failed."
