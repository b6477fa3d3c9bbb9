"""The browser tabs that have the app open."""

from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx


def this_tab() -> str:
    return str(get_script_run_ctx().session_id)


def is_open(tab: str) -> bool:
    return bool(runtime.get_instance().is_active_session(tab))
