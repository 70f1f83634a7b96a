- id: tilelint
  name: tilelint
  description: Check the tile parameters of GPU and NPU kernels
  language: system
  entry: tilelint check
  args: [--changed-since=HEAD]
  files: \.(cpp|cc|cxx|cu|hip|cce|h|hpp|hh|cuh)$
  require_serial: true
