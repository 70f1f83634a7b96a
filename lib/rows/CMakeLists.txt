target_sources(tilelint_core PRIVATE
  Answer.cpp
  Assessment.cpp
  Assumptions.cpp
  LineReader.cpp
  MIOpenCommand.cpp
  ProblemText.cpp
  Row.cpp)
