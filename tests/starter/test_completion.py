import os
import shutil
import subprocess
import sysconfig

import pytest

SCRIPT = """
eval "$(cardgen completion bash)"
function=$(complete -p cardgen | sed -E 's/.*-F ([^ ]+).*/\\1/')
for line in "$@"; do
    read -ra COMP_WORDS <<< "$line"
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1)) COMPREPLY=()
    $function cardgen
    echo "${COMPREPLY[*]}"
done
"""


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_bash_completes_commands_flags_choices_and_games(tmp_path):
    expected = {
        "cardgen bu": "build",
        "cardgen check --str": "--strict",
        "cardgen schema te": "template",
        "cardgen build airs": "airships",
    }
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    done = subprocess.run(
        ["bash", "--norc", "-c", SCRIPT, "bash", *expected],
        env={**os.environ, "PATH": path},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.stdout.splitlines() == list(expected.values()), done.stderr


@pytest.mark.parametrize(("shell", "hook"), [("zsh", "#compdef cardgen"), ("fish", "complete ")])
def test_other_shells_get_their_own_script(run, shell, hook):
    script = run("completion", shell).stdout
    assert hook in script
    assert f"_CARDGEN_COMPLETE={shell}_complete" in script
