"""Follows a Python solution with sys.settrace. driver.py starts it."""

from __future__ import annotations

import ast
import dis
import functools
import io
import os
import sys
import threading
from collections import deque
from collections.abc import Collection
from itertools import islice
from types import CodeType, FrameType, ModuleType
from typing import Any

from mazescope_recorder import OUTPUT, Container, Recorder, Scope

CO_OPTIMIZED = 1  # Of a function's code, and not of a class's body.
PLAIN = (int, bool, float, type(None))
# These are called in the middle of a container's own work.
UNFOLLOWED = {"__lt__", "__gt__", "__le__", "__ge__", "__eq__", "__hash__", "__repr__", "__str__"}
LONGEST_TEXT = 200


def fields_of(value: object) -> dict[str, Any] | None:
    """For an object of one of the solution's own classes."""
    if type(value).__module__ not in ("solution", "__main__") or isinstance(value, Collection) or callable(value):
        return None
    slots = {name: getattr(value, name, None) for name in getattr(value, "__slots__", ())}
    return slots or getattr(value, "__dict__", {})


def is_array(value: object) -> bool:
    return type(value).__name__ in ("ndarray", "array")


def spell(value: Any, depth: int = 0) -> str:
    if isinstance(value, PLAIN):
        return "…" if isinstance(value, int) and value.bit_length() > 256 else str(value)
    if isinstance(value, str):
        return repr(value[:LONGEST_TEXT])
    if depth > 4:
        return "…"
    if hasattr(type(value), "tolist"):
        return spell(value.tolist(), depth + 1)
    if isinstance(value, dict):
        pairs = islice(value.items(), LONGEST_TEXT)
        return "{" + ", ".join(f"{spell(key, depth + 1)}: {spell(item, depth + 1)}" for key, item in pairs) + "}"
    if isinstance(value, (list, tuple, set, frozenset, deque, bytearray, bytes)):
        ends = "()" if isinstance(value, tuple) else "{}" if isinstance(value, (set, frozenset)) else "[]"
        return ends[0] + ", ".join(spell(item, depth + 1) for item in islice(value, LONGEST_TEXT)) + ends[1]
    fields = fields_of(value)
    if fields is None:
        return "…"
    # A link to a parent would spell out the whole route.
    texts = (f"{name}={'…' if type(item) is type(value) else spell(item, depth + 2)}" for name, item in fields.items())
    return "(" + ", ".join(texts) + ")"


def spell_item(item: Any, kind: str) -> str:
    return f"{spell(item[0])}: {spell(item[1])}" if kind == "map" else spell(item)


class Spelled:
    """Stands for an object whose own == must not be called, or would miss a change."""

    def __init__(self, value: object) -> None:
        self.text = spell(value)

    def __eq__(self, other: object) -> bool:
        return self.text == spell(other)


def freeze(value: Any, depth: int = 0) -> Any:
    if isinstance(value, (str, *PLAIN)):
        return value
    if depth < 4 and isinstance(value, (list, tuple)):
        items = [freeze(item, depth + 1) for item in value]
        if isinstance(value, list):
            return items
        # The same tuple compares at once.
        return value if all(item is old for item, old in zip(items, value)) else tuple(items)
    return Spelled(value)


class Unordered:
    """The items of a set or a dict in the order of their coming, so that a new one is one difference."""

    def __init__(self, live: Any) -> None:
        self.live = live
        self.copy: Any = None
        self.items: list[Any] = []

    def __call__(self) -> list[Any]:
        if self.copy == self.live:
            return self.items
        if isinstance(self.live, dict):
            self.copy, self.items = dict(self.live), list(self.live.items())
        else:
            old = self.copy or set()
            kept = self.items if old <= self.live else [item for item in self.items if item in self.live]
            self.copy, self.items = set(self.live), kept + list(self.live - old)
        return self.items


@functools.cache
def comprehensions_in(code: CodeType) -> dict[int, range]:
    """The lines of the comprehension that each instruction belongs to. From Python 3.12 those are no calls."""
    with open("solution.py", "rb") as source:
        nodes = [node for node in ast.walk(ast.parse(source.read())) if isinstance(node, (ast.ListComp, ast.SetComp, ast.DictComp))]
    found: dict[int, range] = {}
    for instruction in dis.get_instructions(code) if sys.version_info >= (3, 12) else ():
        place: Any = getattr(instruction, "positions", None)
        for node in reversed(nodes) if place and None not in place else ():
            if (node.lineno, node.col_offset) <= (place.lineno, place.col_offset) and (place.end_lineno, place.end_col_offset) <= (node.end_lineno, node.end_col_offset):
                found[instruction.offset] = range(node.lineno, (node.end_lineno or 0) + 1)
    return found


class Tracer:
    def __init__(self, file: str, supplied: dict[str, Any], names: set[str]) -> None:
        self.recorder = Recorder(spell_item, freeze)
        self.file = file
        self.supplied = supplied
        self.names = sorted(name for name in names if not name.startswith("__"))
        self.frames: list[FrameType] = []
        self.lines: list[int] = []  # The last that was recorded in each frame.
        self.threads: list[int] = []  # The newest is followed: solutions start one to get a deep stack.
        self.lock = threading.Lock()

    def start(self) -> None:
        with open(OUTPUT, "ab") as output:
            os.dup2(output.fileno(), 1)
        sys.stdout = io.TextIOWrapper(io.FileIO(1, "w", closefd=False), "utf-8", newline="", write_through=True)
        threading.settrace(self.on_call)
        sys.settrace(self.on_call)

    def window_on(self, rows: list[Any], depth: int = 0) -> list[Any]:
        """The corner of a table that has far more room than the input needs."""
        reach = self.recorder.reach
        if depth > 1 or not rows or not isinstance(rows[0], list) or not rows[0]:
            return rows
        if len(rows) > reach and len(rows[0]) > reach:
            return [row[:reach] if isinstance(row, list) else row for row in rows[:reach]]
        if isinstance(rows[0][0], list) and len(rows[0]) > reach and len(rows[0][0]) > reach:
            return [self.window_on(layer, depth + 1) for layer in rows]
        return rows

    def container_of(self, value: Any) -> Container | None:
        if type(value).__module__ == "queue":
            value = getattr(value, "queue", None)
        if isinstance(value, list):
            return Container(id(value), "list", lambda: self.window_on(value))
        if isinstance(value, (set, dict)):
            return Container(id(value), "map" if isinstance(value, dict) else "set", Unordered(value))
        if is_array(value) and getattr(value, "ndim", 1) > 0:
            return Container(id(value), "list", lambda: self.window_on(value.tolist()))
        if isinstance(value, (deque, bytearray)) or type(value).__module__.startswith("sortedcontainers"):
            return Container(id(value), "list", lambda: list(value))
        return None

    def add(self, scope: Scope, name: str, value: Any, is_field: bool = False) -> None:
        if type(value) is int and -(2**64) < value < 2**64:
            scope[name] = str(value)
        elif isinstance(value, (str, tuple, *PLAIN)):
            scope[name] = spell(value)
        elif container := self.container_of(value):
            scope[name] = container
        elif not callable(value) and not isinstance(value, ModuleType):
            fields = {} if is_field else fields_of(value) or {}
            if any(isinstance(field, (list, set, dict, deque)) for field in fields.values()):
                for field_name, field in fields.items():
                    self.add(scope, f"{name}.{field_name}", field, True)
            elif (text := spell(value)) not in ("…", "()"):
                scope[name] = text

    def observe(self, frame: FrameType) -> None:
        shared: Scope = {}
        local: Scope = {}
        module = frame.f_globals
        for name in self.names:
            if name in module and module[name] is not self.supplied.get(name, self):
                self.add(shared, name, module[name])
        for name, value in frame.f_locals.items() if frame.f_code.co_flags & CO_OPTIMIZED else ():
            if name == "self":
                for field_name, field in (fields_of(value) or {}).items():
                    self.add(shared, field_name, field)
            elif name.isidentifier():
                self.add(shared if name in frame.f_code.co_freevars else local, name, value)
        self.recorder.observe(shared, local)

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        code = frame.f_code
        is_function = code.co_flags & CO_OPTIMIZED and code.co_name[0] != "<" and code.co_name not in UNFOLLOWED
        if code.co_filename != self.file or not (is_function or code.co_name == "<module>"):
            with self.lock:
                if self.frames:
                    self.recorder.keep_alive()
                if self.recorder.limit_met:
                    sys.settrace(None)
            return None
        with self.lock:
            if threading.get_ident() not in self.threads:
                self.threads.append(threading.get_ident())
            if self.recorder.limit_met or threading.get_ident() != self.threads[-1]:
                return None
            self.frames.append(frame)
            self.lines.append(0)
            self.recorder.call(code.co_name if is_function else "", max(frame.f_lineno, 1))
        return self.on_event

    def on_event(self, frame: FrameType, event: str, _argument: object) -> Any:
        with self.lock:
            if self.recorder.limit_met:
                sys.settrace(None)
            elif event == "line" and self.lines[-1] in comprehensions_in(frame.f_code).get(frame.f_lasti, ()):
                self.recorder.keep_alive()
            elif event in ("line", "return") and frame is self.frames[-1]:
                self.observe(frame)
                if event == "line":
                    self.lines[-1] = frame.f_lineno
                    self.recorder.line(frame.f_lineno)
                else:
                    self.frames.pop()
                    self.lines.pop()
                    self.recorder.leave()
                    self.recorder.flush()
        return self.on_event
