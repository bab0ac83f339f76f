"""Where Markdown would change what somebody plainly meant, these plugins keep what they typed.

Each has a twin in web/editor/as-typed/, and a test holds the two to the same HTML.
"""
