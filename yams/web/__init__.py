"""What every feature's views share: guards, languages, assets and errors. `app.py` joins them."""
