"""The engine. It names no mechanic; plugins reach it through the `nyango` package alone."""
