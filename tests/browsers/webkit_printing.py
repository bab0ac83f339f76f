"""Prints a page with WebKitGTK, whose WebDriver cannot. Run it with an address and a PDF's path."""

import ctypes
import sys
from ctypes import c_int, c_void_p
from pathlib import Path

LOADED = 3
LIBRARY = ctypes.CDLL("libwebkit2gtk-4.1.so.0")


def call(name, *arguments):
    function = getattr(LIBRARY, name)
    function.restype = c_void_p
    return c_void_p(function(*(a.encode() if isinstance(a, str) else a for a in arguments)))


@ctypes.CFUNCTYPE(None, c_void_p, c_void_p)
def finished(*_):
    call("gtk_main_quit")


@ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p, c_void_p)
def asked_to_print(_, operation, __):
    settings, operation = call("gtk_print_settings_new"), call("g_object_ref", c_void_p(operation))
    call("gtk_print_settings_set", settings, "printer", "Print to File")
    call("gtk_print_settings_set", settings, "output-uri", Path(sys.argv[2]).as_uri())
    call("webkit_print_operation_set_print_settings", operation, settings)
    call("g_signal_connect_data", operation, "finished", finished, None, None, 0)
    call("webkit_print_operation_print", operation)
    return 1


@ctypes.CFUNCTYPE(None, c_void_p, c_int, c_void_p)
def load_changed(view, stage, _):
    if stage == LOADED:
        tap = "document.querySelector('[data-print]').click()"
        call(
            "webkit_web_view_evaluate_javascript",
            c_void_p(view),
            tap,
            ctypes.c_ssize_t(-1),
            *[None] * 5,
        )


call("gtk_init", None, None)
window, view = call("gtk_window_new", 0), call("webkit_web_view_new")
call("gtk_container_add", window, view)
call("g_signal_connect_data", view, "load-changed", load_changed, None, None, 0)
call("g_signal_connect_data", view, "print", asked_to_print, None, None, 0)
call("webkit_web_view_load_uri", view, sys.argv[1])
call("gtk_widget_show_all", window)
call("gtk_main")
