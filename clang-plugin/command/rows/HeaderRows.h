// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Answers the rows of `tilelint validate` that name a template of a header.

#ifndef TILELINT_COMMAND_ROWS_HEADERROWS_H
#define TILELINT_COMMAND_ROWS_HEADERROWS_H

#include "ck/rows/Answer.h"
#include "driver/check/HeaderServer.h"
#include <list>

namespace tilelint::rows {

class HeaderRows {
public:
  /// \p Defaults has the keys that the command line gives to each row.
  HeaderRows(llvm::json::Object Defaults, Options Opts)
      : Defaults(std::move(Defaults)), Opts(std::move(Opts)) {}

  /// As \c OtherRows.
  llvm::Expected<std::optional<Outcome>>
  answer(const llvm::json::Object &Fields, llvm::json::OStream &Out);

private:
  /// One for each pass over a header.
  using Servers = std::list<HeaderServer>;

  llvm::Expected<Servers &> serversFor(const llvm::json::Object &Row);
  llvm::Error start(llvm::StringRef Header, const Options &OfRow, Servers &Out);

  llvm::json::Object Defaults;
  Options Opts;
  /// By header, GPUs and release; the latest first.
  std::list<std::pair<std::string, Servers>> Running;
};

} // namespace tilelint::rows

#endif // TILELINT_COMMAND_ROWS_HEADERROWS_H
