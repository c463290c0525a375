"""The routes: parse, call one service or selector, render."""
