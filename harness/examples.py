"""Running the code that the README and the docs show."""

import re
import subprocess

from harness.processes import ROOT


def output_of(command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def code_in(page, heading, language):
    section = (ROOT / page).read_text().split(f"## {heading}\n")[1].split("\n## ")[0]
    return "".join(re.findall(rf"```{language}\n(.*?)```", section, re.S))
