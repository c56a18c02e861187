"""A function's real binary under AWS's runtime emulator."""

import json
import re
import threading

import requests

from .client import http
from .processes import HOST, Server, free_port
from .settings import environment, given, missing

# What Lambda and the emulator itself write between the function's lines.
PLATFORM_LINE = re.compile(r"(START|END|REPORT) RequestId: |\d\d \w+ \d{4} [\d:,]+ \[\w+\] \(rapid\)|$")


class Killed(Exception):
    """The test killed the function before it answered."""


class Instance:
    def __init__(self, bootstrap, variables, log):
        self.port, self.runtime_port, self.was_killed = free_port(), free_port(), False
        command = [
            given("KARE_LAMBDA_EMULATOR"),
            *("--runtime-interface-emulator-address", f"{HOST}:{self.port}"),
            *("--runtime-api-address", f"{HOST}:{self.runtime_port}"),
            bootstrap,
        ]
        self.server = Server(command, log, environment(**variables), cwd=bootstrap.parent)

    def invoke(self, event):
        url = f"http://{HOST}:{self.port}/2015-03-31/functions/function/invocations"
        try:
            self.server.wait_until_listening(self.port)
            # The emulator may take an event before the function can reach it.
            self.server.wait_until_listening(self.runtime_port)
            reply = http("POST", url, data=json.dumps(event, ensure_ascii=False).encode())
        except (requests.RequestException, AssertionError):
            if self.was_killed:
                raise Killed from None
            raise
        assert not reply.text.startswith("Task timed out"), f"Lambda had to end it: see {self.server.log}"
        return json.loads(reply.content)

    def kill(self):
        self.was_killed = True
        self.server.kill()


class Function:
    """As on Lambda, an instance takes one event at a time, and another starts when all are busy."""

    def __init__(self, name, crate, variables, logs):
        self.name, self.logs = name, logs
        self.bootstrap = given("KARE_FUNCTIONS") / crate / "bootstrap"
        if not self.bootstrap.exists():
            missing(f"KARE_FUNCTIONS holds no {crate}/bootstrap.")
        self.variables = variables | {"AWS_LAMBDA_FUNCTION_NAME": f"kare-{name}"}
        self.instances, self.idle, self.busy = [], [], set()
        self.lock, self.takes_turns = threading.Lock(), False

    def spread_over(self, count):
        """From now on, at least so many instances take events in turn, whether or not the events overlap."""
        with self.lock:
            self.takes_turns = True
            self.idle += [self.start_instance() for _ in range(count)]

    def invoke(self, event):
        """Gives the function's result, or Lambda's object with `errorMessage`."""
        with self.lock:
            instance = self.idle.pop(0 if self.takes_turns else -1) if self.idle else self.start_instance()
            self.busy.add(instance)
        try:
            return instance.invoke(event)
        finally:
            with self.lock:
                self.busy.discard(instance)
                if not instance.was_killed:
                    self.idle.append(instance)

    def start_instance(self):
        log = self.logs / f"{self.name}-{len(self.instances)}.log"
        self.instances.append(Instance(self.bootstrap, self.variables, log))
        return self.instances[-1]

    def kill(self):
        """Every instance, busy or not. The next event starts a new one."""
        with self.lock:
            for instance in [*self.busy, *self.idle]:
                instance.kill()
            self.idle.clear()

    def output(self):
        return "".join(instance.server.log.read_text() for instance in self.instances)

    def own_lines(self):
        return [line for line in self.output().splitlines() if not PLATFORM_LINE.match(line)]

    def records(self):
        """All that the function wrote, each line of which must be JSON."""
        return [json.loads(line) for line in self.own_lines()]

    def metric(self, name):
        return sum(record.get(name, 0) for record in self.records() if "_aws" in record)
