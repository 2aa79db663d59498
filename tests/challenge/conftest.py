from small_contest import lesson, small  # noqa: F401
