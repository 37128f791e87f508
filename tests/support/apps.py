"""Applications in this process. Each test has its own, and they share only compiled code."""

from unittest.mock import patch

from flask import Flask
from jinja2 import BytecodeCache
from sqlalchemy.dialects.sqlite.base import SQLiteDialect
from werkzeug.routing import Rule

from yams import create_app
from yams.config import Settings
from yams.models import db


class CompiledTemplates(BytecodeCache):
    def __init__(self):
        self.code = {}

    def load_bytecode(self, bucket):
        bucket.code = self.code.get(bucket.key)

    def dump_bytecode(self, bucket):
        self.code[bucket.key] = bucket.code


_templates = CompiledTemplates()
_url_builders = {}
_statements = {}

# SQLAlchemy compiles a statement once for each dialect, and every engine has a dialect of its own.
SQLiteDialect.__eq__ = lambda self, other: type(self) is type(other)
SQLiteDialect.__hash__ = lambda self: hash(type(self))


class RuleCompiledOnce(Rule):
    """Werkzeug compiles two URL builders for each route, which is most of an app's start."""

    def _compile_builder(self, append_unknown=True):
        key = (self.rule, repr(self.defaults), append_unknown)
        if key not in _url_builders:
            _url_builders[key] = super()._compile_builder(append_unknown)
        return _url_builders[key]


def open_app(**settings):
    """It makes no backups, unless it is given `backup_days`."""
    with patch.object(Flask, "url_rule_class", RuleCompiledOnce):
        app = create_app(Settings(**{"backup_days": 0} | settings))
    app.testing = True
    app.jinja_env.bytecode_cache = _templates
    if not settings.get("database_url"):
        with app.app_context():
            db.engine.update_execution_options(compiled_cache=_statements)
    return app


def close_app(app):
    with app.app_context():
        db.engine.dispose()
