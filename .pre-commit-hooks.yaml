- id: tilelint
  name: tilelint
  description: Check the tile parameters of GPU and NPU kernels
  language: system
  entry: tilelint check --pre-commit
  args: [--changed-since=HEAD]
  always_run: true
  require_serial: true
  verbose: true
