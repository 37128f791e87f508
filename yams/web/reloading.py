"""In debug mode, an edited template, style or script shows at the next request."""

from pathlib import Path

from flask import Flask

from yams.web.rendering import assets


def install(app: Flask) -> None:
    if not app.debug:
        return
    folders = (assets.STATIC, Path(app.root_path, "templates"))
    loaded = _modification_times(folders)

    @app.before_request
    def reload_if_edited() -> None:
        nonlocal loaded
        if (found := _modification_times(folders)) != loaded:
            loaded = found
            assets.clear_cache()
            # Jinja reloads an edited template, but not the macros that another has imported.
            if app.jinja_env.cache is not None:
                app.jinja_env.cache.clear()


def _modification_times(folders: tuple[Path, ...]) -> dict[Path, int]:
    paths = (path for folder in folders for path in folder.rglob("*"))
    return {path: path.stat().st_mtime_ns for path in paths if path.is_file()}
