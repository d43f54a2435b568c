import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

COMMAND = [sys.executable, "-m", "crossways", "serve", "--no-browser"]


@contextmanager
def serving(*arguments):
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE) as server:
        try:
            lines = iter(server.stdout.readline, b"")
            said = ""
            while "Ctrl-C" not in said:
                said += next(lines).decode(errors="replace")
            yield said
        finally:
            server.terminate()


def addresses(said):
    return re.findall(r"http://\S+", said)


def fetch(address, **headers):
    with build_opener(ProxyHandler({})).open(Request(address, headers=headers)) as response:
        return response.read().decode()


def run(*arguments):
    return subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, timeout=60)


def test_the_first_line_is_an_address_that_opens_again_and_a_second_start_finds_it(start):
    start("bivius", "The Stolen Bell")
    with serving("--port", "0") as said:
        [address] = addresses(said.splitlines()[0])
        assert ">The Stolen Bell</a>" in fetch(address)
        assert ">The Stolen Bell</a>" in fetch(address)
        second = run()
        assert (second.returncode, addresses(second.stdout)) == (0, [address])
    with serving("--port", "0") as restarted:
        assert addresses(restarted)[0].partition("?")[2] == address.partition("?")[2]


def test_a_port_taken_by_something_else_gets_a_way_out():
    with socket.create_server(("127.0.0.1", 0)) as other:
        done = run("--port", str(other.getsockname()[1]))
    assert done.returncode == 1
    assert "taken by another program" in done.stderr
    assert "--port" in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a second loopback address")
def test_lan_prints_a_code_and_a_warning_and_keeps_every_guard_on():
    with serving("--port", "0", "--lan", "--address", "127.0.0.2") as said:
        shared = addresses(said)[1]
        assert shared.startswith("http://127.0.0.2:")
        assert "not encrypted" in said
        assert said.count("\n") > 15
        assert "Crossways" in fetch(shared)
        with pytest.raises(HTTPError, match="403"):
            fetch(shared.partition("?")[0])
        with pytest.raises(HTTPError, match="400"):
            fetch(shared, Host="evil.example")
