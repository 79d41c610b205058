"""Any Game on the web page."""
