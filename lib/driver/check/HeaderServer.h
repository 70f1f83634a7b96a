// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A process that has parsed one header, and tries short texts after it. Each
/// text gets a fork of its own, so none can change the answer to another.

#ifndef TILELINT_DRIVER_CHECK_HEADERSERVER_H
#define TILELINT_DRIVER_CHECK_HEADERSERVER_H

#include "driver/check/Child.h"
#include "driver/parse/Parse.h"

namespace tilelint {

/// What runs in the server and in its forks.
class TextTrial {
public:
  virtual ~TextTrial() = default;
  /// Called once, when the header is parsed.
  virtual void prepare(const Unit &Header) = 0;
  /// In a fork: the text to parse for \p Request, and then the answer.
  virtual llvm::Expected<std::string> textFor(llvm::StringRef Request) = 0;
  virtual llvm::Expected<std::string> answer(const ParsedFile &File) = 0;
};

class HeaderServer {
public:
  /// \p Epilogue is code that follows the header. The arguments need not
  /// outlive this call.
  HeaderServer(const Pass &P, const Options &Opts, const std::string &Header,
               llvm::StringRef Epilogue, TextTrial &Trial);
  HeaderServer(const HeaderServer &) = delete;
  ~HeaderServer();

  /// \p Request is one line.
  llvm::Expected<std::string> ask(llvm::StringRef Request);

private:
  Child Process;
  int Requests = -1;
  /// Once set, it answers every request.
  std::string Failure;
};

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_HEADERSERVER_H
