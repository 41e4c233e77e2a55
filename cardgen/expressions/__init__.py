"""The one evaluator of Jinja2 expressions, for templates, checks and booklets.

    value = values.compile_expression("rules.goal + 1", source)  # or compile_value(node)
    value.evaluate(values.game_scope(game))

Both steps raise a Fault that points at `source`. Long texts go through `prose`.
"""
