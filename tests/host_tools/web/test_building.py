"""The builder's refusals. These need neither npm nor a browser."""

import pytest

from glovebox_host.errors import GloveboxError
from web import runtime
from web.server import serving


def fake_npm(folder, monkeypatch, script):
    npm = folder / "npm"
    npm.write_text(f"#!/bin/sh\n{script}\n")
    npm.chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))


def test_a_runtime_with_another_hash_is_neither_used_nor_kept(tmp_path, monkeypatch):
    fake_npm(tmp_path, monkeypatch, "echo other > other.tgz")
    with pytest.raises(GloveboxError, match="pinned hash"):
        runtime.files(tmp_path / "cache")
    assert not (tmp_path / "cache").exists()


def test_a_failed_fetch_gives_npms_reason(tmp_path, monkeypatch):
    fake_npm(tmp_path, monkeypatch, "echo offline >&2; exit 1")
    with pytest.raises(GloveboxError, match=r"cannot fetch .*: offline"):
        runtime.files(tmp_path)


def test_a_spoilt_cache_is_not_used_and_a_missing_npm_is_named(tmp_path, monkeypatch):
    (tmp_path / f"micropython-webassembly-pyscript-{runtime.PACKAGE.version}.tgz").write_bytes(
        b"spoilt"
    )
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(GloveboxError, match="with npm"):
        runtime.files(tmp_path)


def test_the_server_keeps_to_loopback_and_names_a_busy_port(tmp_path):
    with serving(tmp_path) as address:
        host, port = address.strip("/").rsplit(":", 1)
        assert host == "http://127.0.0.1"
        with pytest.raises(GloveboxError, match=f"port {port}"), serving(tmp_path, int(port)):
            pass
