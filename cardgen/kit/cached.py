"""Spares building a kit again while none of its game's files has changed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import astuple
from functools import wraps
from typing import Concatenate, ParamSpec

from cardgen.cache.entry import CacheEntry
from cardgen.kit.folder import is_untouched, written_files
from cardgen.kit.kit import Kit
from cardgen.kit.options import BuildOptions
from cardgen.loading.request import GameRequest
from cardgen.system.files import files_read, note_file
from cardgen.system.scratch import sweep

P = ParamSpec("P")
Build = Callable[Concatenate[GameRequest, BuildOptions, P], Kit]


def reusing_unchanged_kits(build: Build[P]) -> Build[P]:
    @wraps(build)
    def run(
        request: GameRequest, options: BuildOptions, /, *rest: P.args, **named: P.kwargs
    ) -> Kit:
        return _kit(request, options, lambda: build(request, options, *rest, **named))

    return run


def _kit(request: GameRequest, options: BuildOptions, build: Callable[[], Kit]) -> Kit:
    """The last kit, if it is still whole and up to date; or else what `build` gives."""
    # A reprint depends on the record of what was printed, and a game's own code on anything.
    if options.is_reprint or request.allow_code:
        return build()
    entry = CacheEntry("kit", ascii((astuple(request), astuple(options))))
    if stored := entry.get():
        kit: Kit = stored[0]
        stamps, written = stored[1:]
        if all(note_file(path) == was for path, was in stamps.items()) and _is_whole(kit, written):
            sweep(kit.folder)
            return kit
    with files_read() as files:
        kit = build()
    # A warning's hint may depend on what lies beside a file.
    has_warnings = kit.advice or any(found.severity != "note" for found in kit.diagnostics)
    if kit.files and not has_warnings and files.are_all and files.are_unchanged():
        entry.put((kit, files.stamps, written_files(kit.folder)))
    return kit


def _is_whole(kit: Kit, written: dict[str, str]) -> bool:
    is_whole = all(is_untouched(kit.folder, name, known) for name, known in written.items())
    return is_whole and written == written_files(kit.folder)
