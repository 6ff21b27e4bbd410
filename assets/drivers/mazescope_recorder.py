"""Writes the record of a run, for the tracers of Python and of C and C++.

app/debugger/record/program_record.hpp describes the record, and app/debugger/languages/workbench.hpp the files around it.
"""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from typing import Any

OUTPUT = "mazescope-output.txt"


class Container:
    """A variable's value that has items. Variables with one identity are names for one container."""

    __slots__ = ("identity", "kind", "look", "items", "depth")

    def __init__(self, identity: object, kind: str, look: Callable[[], list[Any]]) -> None:
        self.identity = identity
        self.kind = kind
        self.look = look
        self.items: list[Any] = []  # As the record has them.
        self.depth = 0  # Of the call that owns it.


Scope = dict[str, "str | Container"]


def repeats_a_row(rows: list[Any]) -> bool:
    lists = [id(row) for row in rows if isinstance(row, list)]
    return len(set(lists)) < len(lists)


class Recorder:
    def __init__(self, spell: Callable[[Any, str], str], freeze: Callable[[Any], Any]) -> None:
        """`spell` gives the text of an item in a kind of container, and `freeze` a copy that will not change."""
        with open("mazescope-limits.txt") as limits:
            self.reach, self.most_items, self.lines_left, seconds, self.bytes_left = map(int, limits.read().split())
        self.deadline = time.monotonic() + seconds
        self.next_sign_of_life = 0.0
        self.spell = spell
        self.freeze = freeze
        self.file = open("mazescope-record.txt", "wb", buffering=0)
        self.output = os.open(OUTPUT, os.O_WRONLY | os.O_CREAT)
        self.printed = 0
        self.pending: list[str] = []
        self.scopes: list[dict[str, str]] = [{}]  # The globals, and then each call's variables.
        self.containers: dict[str, Container] = {}
        self.names: dict[object, str] = {}
        self.watched: dict[str, Container] = {}
        self.limit_met = ""
        self.idle_lines = 0  # Since anything but a plain variable changed.

    def call(self, function: str, line: int) -> None:
        self.compare_containers()
        self.scopes.append({})
        self.lines_left -= 1
        self.idle_lines = 0
        self.pending += f"call {function}", f"line {line}"

    def leave(self) -> None:
        self.scopes.pop()
        self.idle_lines = 0
        self.watched = {}
        for name in [name for name, held in self.containers.items() if held.depth >= len(self.scopes)]:
            self.release(name)
        self.pending.append("return")

    def line(self, number: int) -> bool:
        """False once the record is at a limit, and is over."""
        self.lines_left -= 1
        self.idle_lines += 1
        if self.lines_left < 0:
            self.limit_met = "lines"
        elif self.bytes_left < 0:
            self.limit_met = "size"
        elif time.monotonic() > self.deadline:
            self.limit_met = "time"
        self.pending.append(f"cut {self.limit_met}" if self.limit_met else f"line {number}")
        self.flush()
        return not self.limit_met

    def keep_alive(self) -> None:
        """While one line keeps the tracer busy. A record that stops growing is taken for a stuck program's."""
        now = time.monotonic()
        if now < self.next_sign_of_life or self.limit_met:
            return
        self.next_sign_of_life = now + 0.1
        if now > self.deadline:
            self.limit_met = "time"
        self.pending.append("cut time" if self.limit_met else "alive")
        self.flush()

    def write(self, entry: str) -> None:
        self.pending.append(entry)

    def flush(self) -> None:
        """At each line, since the program may be killed in the next."""
        self.bytes_left -= self.file.write("".join(f"{entry}\n" for entry in self.pending).encode(errors="replace"))
        self.pending.clear()

    def observe(self, shared: Scope, local: Scope) -> None:
        """Records what the last line changed."""
        for scope in shared, local:
            for name, value in scope.items():
                held = self.containers.get(name)
                if held and isinstance(value, Container) and held.identity != value.identity:
                    if scope is local or name not in local:
                        self.release(name)
        self.watched = {}
        self.compare_scope("global", 0, {name: value for name, value in shared.items() if name not in local})
        if len(self.scopes) > 1:
            self.compare_scope("local", len(self.scopes) - 1, local)
        self.compare_containers()

    def release(self, name: str) -> None:
        del self.names[self.containers.pop(name).identity]

    def compare_scope(self, word: str, depth: int, scope: Scope) -> None:
        before = self.scopes[depth]
        for name in before.keys() - scope.keys() if depth > 0 else ():
            self.pending.append(f"{word} {name} ")
            if before.pop(name) == f"@{name}" and name in self.containers and self.containers[name].depth == depth:
                self.release(name)
        for name, value in scope.items():
            text = value if isinstance(value, str) else "@" + self.watch(name, value, depth)
            if before.get(name) != text:
                before[name] = text
                self.pending.append(f"{word} {name} {text}")

    def watch(self, name: str, container: Container, depth: int) -> str:
        """Gives the name that the record knows it by."""
        name = self.names.setdefault(container.identity, name)
        if name not in self.containers:
            container.depth = depth
            self.containers[name] = container
            self.pending.append(f"new {name} {container.kind}")
        self.watched[name] = self.containers[name]
        return name

    def compare_containers(self) -> None:
        for name, container in self.watched.items():
            items = container.look()
            if len(items) > self.most_items:
                # One that is made so long is an array with room to spare. One that grows so long is a flood.
                if 2 * len(container.items) > self.most_items:
                    self.limit_met = "items"
                    continue
                items = items[: min(4 * self.reach**2, self.most_items // 2)]
            if container.items != items:
                self.compare_items(name, container, items)
        printed = os.lseek(self.output, 0, os.SEEK_END)
        if printed != self.printed:
            self.printed, self.idle_lines = printed, 0
            self.pending.append(f"printed {printed}")

    def compare_items(self, name: str, container: Container, items: list[Any]) -> None:
        self.idle_lines = 0
        old = container.items
        gone = len(old) - len(items)
        if gone > 0 and old[gone:] == items:
            del old[:gone]
            self.pending.append(f"drop {name} {gone}")
            return
        if gone > 0:
            del old[len(items) :]
            self.pending.append(f"keep {name} {len(items)}")
        changed = [] if old == items[: len(old)] else [i for i, item in enumerate(old) if item != items[i]]
        if changed and (repeats_a_row(items) or isinstance(items[changed[0]], list) and repeats_a_row(items[changed[0]])):
            self.pending.append(f"shared {name}")
        for index in *changed, *range(len(old), len(items)):
            old[index : index + 1] = [self.freeze(items[index])]
            self.pending.append(f"item {name} {index} {self.spell(items[index], container.kind)}")
