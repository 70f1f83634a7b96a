// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Follows the messages between an editor and clangd, and adds to clangd's.
///
/// The proxy asks and answers nothing by itself, but gives clangd commands.
/// Order, cancellation and errors are therefore clangd's own.

#ifndef TILELINT_CLANGD_PROXY_SESSION_H
#define TILELINT_CLANGD_PROXY_SESSION_H

#include "clangd/Annotations.h"
#include "clangd/proxy/Findings.h"
#include "clangd/proxy/Settings.h"
#include "llvm/ADT/StringMap.h"

namespace tilelint::editor {

/// A run of `tilelint` about an open file.
struct Job {
  std::string URI, Text;
  /// What follows the subcommand and its own flags.
  std::vector<std::string> Arguments;
  /// clangd has not heard of the file yet.
  bool IsFirst = false;
  uint64_t Number = 0;
};

class Session {
public:
  Session(bool HasPlugin, Settings Given)
      : HasPlugin(HasPlugin), Given(std::move(Given)) {}

  /// The files whose commands are to be looked up now.
  std::vector<Job> fromEditor(llvm::StringRef Body);
  /// What to send in place of \p Body, if not that.
  std::optional<llvm::json::Value> fromServer(llvm::StringRef Body);
  void fromPlugin(llvm::StringRef Line);

  /// An editor may save more often than a check takes.
  bool isLatest(const Job &Queued) const;

  struct Outcome {
    /// Gives clangd the command, unless it has that already.
    std::optional<llvm::json::Value> ToServer;
    /// The plugin cannot find all that `tilelint check` would.
    bool NeedsCheck = false;
  };
  /// \p Entries is what `tilelint database` has printed.
  Outcome fromDatabase(const Job &Done, const llvm::json::Value &Entries);
  /// What to send now that `tilelint check` has printed \p Report.
  std::optional<llvm::json::Value> fromCheck(const Job &Done,
                                             const llvm::json::Value &Report);

private:
  struct OpenFile {
    std::string URI;
    Document Text;
    /// The command that clangd has from us, or null.
    llvm::json::Value Command = nullptr;
    /// Without the plugin, that command gives errors that `check` excuses.
    bool HasFalseErrors = false;
    uint64_t LatestJob = 0;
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

  Job jobFor(llvm::StringRef Path, OpenFile &File);
  bool amendDiagnostics(llvm::json::Object &Params);
  bool amendReply(const llvm::json::Value &Request, llvm::json::Value &Result);
  bool amendHover(const OpenFile &File, const llvm::json::Value &Params,
                  llvm::json::Value &Result) const;
  static llvm::json::Array quickFixes(const OpenFile &File,
                                      const llvm::json::Value &Params);
  llvm::json::Object diagnosticsOf(OpenFile &File) const;

  bool HasPlugin;
  Settings Given;
  uint64_t NumJobs = 0;
  Encoding Columns = Encoding::UTF16;
  bool TakesMarkdown = false, TakesActions = false;
  /// By path, since clangd may spell a URI otherwise than the editor.
  llvm::StringMap<OpenFile> Files;
  /// The requests whose replies are of interest, by their ids.
  llvm::StringMap<llvm::json::Value> Pending;
};

} // namespace tilelint::editor

#endif // TILELINT_CLANGD_PROXY_SESSION_H
