"""Requests made from the schema, valid and not, get no 500 and no answer outside the schema.

For a longer run: `FUZZ_EXAMPLES=200 FUZZ_SEED=7 pytest -s tests/full/test_schemathesis.py`.
"""

import json
import os
import subprocess

from harness.processes import BIN, ROOT, Service, clean_env

# The service forgives more than the schema describes, so it is not asked to refuse the rest.
CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
)
IS_LONG = "FUZZ_EXAMPLES" in os.environ


def test_generated_requests_get_only_the_answers_that_the_schema_lists(tmp_path):
    answers_path = tmp_path / "answers.ndjson"
    # A service of its own, because it leaves open tables that other tests would be paired at.
    with Service(tmp_path) as service:
        run = subprocess.run(
            [
                BIN / "schemathesis",
                "run",
                f"{service.url}/api/v1/schema/",
                f"--url={service.url}",
                f"--checks={','.join(CHECKS)}",
                f"--phases=examples,fuzzing{',coverage' if IS_LONG else ''}",
                f"--max-examples={os.environ.get('FUZZ_EXAMPLES', 5)}",
                f"--seed={os.environ.get('FUZZ_SEED', 1)}",
                "--generation-database=none",
                "--suppress-health-check=all",
                "--no-shrink",
                "--request-timeout=60",
            ],
            env=clean_env(
                SCHEMATHESIS_HOOKS="tests.full.schemathesis_hooks",
                PYTHONPATH=str(ROOT),
                FUZZED_URL=service.url,
                FUZZED_ANSWERS=str(answers_path),
            ),
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
    print(run.stdout, run.stderr)
    assert run.returncode == 0
    answers = [json.loads(line) for line in answers_path.read_text().splitlines()]
    # A run that lost its token or its matches would pass on refusals alone.
    succeeded = {operation for operation, status in answers if status < 300}
    assert succeeded >= {"create_match", "get_match", "list_events", "import_record", "get_inbox"}
