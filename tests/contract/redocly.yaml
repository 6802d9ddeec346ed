extends: [recommended-strict]
rules:
  # The service runs wherever its user starts it.
  no-server-example.com: off
  # /knight/{n}/moves and /knight/squares/{square} cannot meet: a step and a square are numbers.
  no-ambiguous-paths: off
