import re
import subprocess

from tests.support.processes import BIN, ROOT, clean_env


def test_the_production_settings_pass_djangos_deployment_checks(tmp_path):
    env = clean_env(
        BERGEN_DATA_DIR=str(tmp_path), BERGEN_HTTPS="on", BERGEN_ALLOWED_HOSTS="bergen.example"
    )
    command = [BIN / "bergen", "check", "--deploy", "--fail-level", "WARNING"]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert "no issues (0 silenced)" in done.stdout, done.stderr


def test_the_manual_lists_every_setting():
    read = re.findall(r'env\.setting\(\s*"(\w+)"', (ROOT / "bergen_api/settings.py").read_text())
    read += re.findall(r"\$\{(\w+)", (ROOT / "docker-compose.yml").read_text())
    listed = re.findall(r"^\| `([A-Z_]+)` \|", (ROOT / "docs/operations.md").read_text(), re.M)
    assert set(listed) == set(read)
