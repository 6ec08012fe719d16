"""The modder's tools. No run imports them."""
