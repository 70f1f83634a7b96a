// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Follows the messages between an editor and clangd, and adds to clangd's.
///
/// The proxy asks and answers nothing by itself. Order, cancellation and errors
/// are therefore clangd's own.

#ifndef TILELINT_CLANGD_PROXY_SESSION_H
#define TILELINT_CLANGD_PROXY_SESSION_H

#include "clangd/Annotations.h"
#include "clangd/proxy/Findings.h"
#include "llvm/ADT/StringMap.h"
#include <functional>

namespace tilelint::editor {

/// A run of `tilelint check` on \c Text that stands in for the plugin.
struct CheckRequest {
  std::string URI, Text;
  std::vector<std::string> Arguments;
};

class Session {
public:
  /// \p StartCheck is null if clangd has the plugin. \p BuildPath may be empty.
  Session(std::function<void(CheckRequest)> StartCheck, std::string BuildPath)
      : StartCheck(std::move(StartCheck)), BuildPath(std::move(BuildPath)) {}

  void fromEditor(llvm::StringRef Body);
  /// What to send in place of \p Body, if not that.
  std::optional<llvm::json::Value> fromServer(llvm::StringRef Body);
  /// What to send now that a check has printed \p Report.
  std::optional<llvm::json::Value> fromCheck(const CheckRequest &Request,
                                             const llvm::json::Value &Report);

private:
  struct OpenFile {
    Document Text;
    Annotations Notes = {};
    /// The parameters of clangd's last `publishDiagnostics`.
    llvm::json::Object Published = {};
    /// The text that was last checked by the command, and its findings.
    std::optional<Document> Saved = {};
    std::vector<SavedFinding> OfSaved = {};

    Annotations currentNotes() const;
    /// Those of \c OfSaved whose lines are as they were.
    std::vector<const SavedFinding *> currentFindings() const;
  };

  void configure(const llvm::json::Value &Settings);
  void check(llvm::StringRef URI, const OpenFile &File);
  bool amendDiagnostics(llvm::json::Object &Params);
  bool amendReply(const llvm::json::Value &Request, llvm::json::Value &Result);
  bool amendHover(const OpenFile &File, const llvm::json::Value &Params,
                  llvm::json::Value &Result) const;
  static llvm::json::Array quickFixes(const OpenFile &File,
                                      const llvm::json::Value &Params);
  static llvm::json::Object withSavedFindings(const OpenFile &File);

  std::function<void(CheckRequest)> StartCheck;
  std::string BuildPath;
  /// The compile commands that the editor has sent, by path.
  llvm::json::Object Commands;
  Encoding Columns = Encoding::UTF16;
  bool TakesMarkdown = false, TakesActions = false;
  /// By path, since clangd may spell a URI otherwise than the editor.
  llvm::StringMap<OpenFile> Files;
  /// The requests whose replies are of interest, by their ids.
  llvm::StringMap<llvm::json::Value> Pending;
};

} // namespace tilelint::editor

#endif // TILELINT_CLANGD_PROXY_SESSION_H
