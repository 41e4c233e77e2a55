"""`cardgen completion`."""

from __future__ import annotations

import click


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion(shell: str) -> None:
    """Print a script that completes commands, flags and games. Load it at start-up:

    \b
        bash (4.4 or later), in ~/.bashrc:    eval "$(cardgen completion bash)"
        zsh, in ~/.zshrc after compinit:      eval "$(cardgen completion zsh)"
        fish, in ~/.config/fish/config.fish:  cardgen completion fish | source
    """
    from click.shell_completion import get_completion_class

    writer = get_completion_class(shell)
    assert writer is not None
    root = click.get_current_context().find_root().command
    click.echo(writer(root, {}, "cardgen", "_CARDGEN_COMPLETE").source())
