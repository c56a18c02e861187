"""A running `kare dev`."""

import json
import sys
from contextlib import contextmanager

from .client import Reply, http
from .processes import PATIENCE, Server, run
from .settings import environment

DATA_FOLDER = "Library/Application Support/kare" if sys.platform == "darwin" else ".local/share/kare"


class Kare:
    """The command line, for a user whose home is `home`."""

    def __init__(self, binary, home, **user):
        self.binary, self.home = binary, home
        self.options = {"env": environment(HOME=home), "cwd": home, **user}

    def __call__(self, *arguments):
        return run(self.binary, *arguments, **self.options)

    def database_url(self):
        """The owner's, while `kare dev` runs."""
        return json.loads((self.home / DATA_FOLDER / "env.json").read_text())["databaseUrl"]

    @contextmanager
    def dev(self, log, tick):
        command = [self.binary, "dev", "--port", "0", "--tick", tick]
        with Server(command, log, **self.options) as server:
            env_file = self.home / DATA_FOLDER / "env.json"
            server.wait_until(env_file.exists)
            try:
                yield Dev(self, json.loads(env_file.read_text())["apiUrl"], server)
            finally:
                server.process.terminate()
                server.process.wait(PATIENCE)


class Dev:
    def __init__(self, kare, url, server):
        self.kare, self.url, self.server, self.tokens = kare, url, server, {}

    def token(self, user):
        if user not in self.tokens:
            flags = ["--admin"] if user.is_admin else []
            self.tokens[user] = self.kare("token", "--user", user.id, *flags).strip()
        return self.tokens[user]

    def send(self, request):
        headers = {"content-type": "application/json"} | request.headers
        if request.user:
            headers["authorization"] = f"Bearer {self.token(request.user)}"
        body = request.body and request.body.encode()
        reply = http(
            request.method, self.url + request.path, params=request.query, data=body, headers=headers
        )
        return Reply(reply.status_code, reply.headers, reply.content.decode())

    def tick(self):
        """Gives the new level's id."""
        return json.loads(self.kare("tick", "--difficulty", "easy", "--format", "json"))["id"]
