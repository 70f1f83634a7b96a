// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What `check` learns about a file, in a form that outlives its AST.

#ifndef TILELINT_DRIVER_FILES_RESULTS_H
#define TILELINT_DRIVER_FILES_RESULTS_H

#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

namespace tilelint {

/// Each of these types lists its \c fields, for \c Archive.
struct Position {
  /// Columns count from 1, in bytes and in Unicode code points.
  uint64_t Offset = 0, Line = 0, Column = 0, CharColumn = 0;
  auto fields() { return std::tie(Offset, Line, Column, CharColumn); }
};

/// An offset in a file.
struct Place {
  std::string File;
  uint64_t Offset = 0;
  auto fields() { return std::tie(File, Offset); }
  auto key() const { return std::tie(File, Offset); }
  bool operator<(const Place &Other) const { return key() < Other.key(); }
};

struct Span {
  /// Canonical. Empty where the text is in no file, as with -D.
  std::string File;
  Position Begin, End;
  auto fields() { return std::tie(File, Begin, End); }
  Place place() const { return {File, Begin.Offset}; }
};

struct Edit {
  Span Where;
  std::string Text;
  /// A hash of the contents that the file had when it was parsed.
  uint64_t Version = 0;
  auto fields() { return std::tie(Where, Text, Version); }
  auto key() const {
    return std::tie(Where.File, Where.Begin.Offset, Where.End.Offset, Text);
  }
  bool operator==(const Edit &Other) const { return key() == Other.key(); }
};

struct Remark {
  Span Where;
  std::string Message;
  std::vector<Edit> Edits;
  auto fields() { return std::tie(Where, Message, Edits); }
};

/// What makes the findings of different parses the same finding.
struct FindingKey {
  Place Where;
  std::string Rule;
  Place Use;
  bool operator<(const FindingKey &Other) const {
    return std::tie(Where, Rule, Use) <
           std::tie(Other.Where, Other.Rule, Other.Use);
  }
};

struct ReportedFinding {
  std::string Rule;
  bool IsError = false;
  /// Its edits are safe, and those of the notes are not.
  Remark Main;
  std::vector<Remark> Notes;
  Place Use;
  /// All of it, as Clang would print it.
  std::string Text;
  /// A hash of what was judged and of the declarations around it. It stays the
  /// same when lines move, or are padded again.
  uint64_t Identity = 0;
  /// A hash of its line, by which baselines of format 1 know it.
  uint64_t LineHash = 0;
  /// Another finding of the same compile has its key, and is shown for both.
  bool IsRepeat = false;
  /// Why the command took the fix from the finding, if it did.
  std::string Withheld;
  auto fields() {
    return std::tie(Rule, IsError, Main, Notes, Use, Text, Identity, LineHash,
                    IsRepeat);
  }
  FindingKey key() const { return {Main.Where.place(), Rule, Use}; }
};

struct ReportedSkip {
  Span Where;
  std::string Reason, Subject;
  bool IsPartial = false;
  Place Template = {};
  auto fields() {
    return std::tie(Where, Reason, Subject, IsPartial, Template);
  }
  std::string message() const {
    return Subject.empty() ? Reason : Reason + " (" + Subject + ")";
  }
};

/// A compile error that is put down to the findings of its file.
struct ExcusedError {
  uint64_t Identity = 0;
  bool IsInHeader = false;
  std::string Text;
  auto fields() { return std::tie(Identity, IsInHeader, Text); }
};

/// A legal instance with a hash of its values, or an error with its number.
struct Mark {
  Place Where;
  uint64_t Value = 0;
  auto fields() { return std::tie(Where, Value); }
  bool operator<(const Mark &Other) const {
    return std::tie(Where, Value) < std::tie(Other.Where, Other.Value);
  }
};

/// Something that a command other than `check` has seen in a file.
struct Record {
  Span Where;
  std::string Name, Contents;
  auto fields() { return std::tie(Where, Name, Contents); }
};

struct Reach {
  Place Where;
  std::string Target;
  bool HasKernel = false;
  auto fields() { return std::tie(Where, Target, HasKernel); }
};

/// What a parse has asked of the file system, and a digest of the answers. That
/// is empty if the same files need not give the same parse.
struct Footprint {
  std::string Questions, State;
  auto fields() { return std::tie(Questions, State); }
};

/// Of one pass over one file.
struct FileResult {
  std::vector<ReportedFinding> Findings;
  std::vector<Place> Checked, Instantiated;
  std::vector<ReportedSkip> Skipped;
  std::vector<Record> Records;
  std::vector<Reach> Reaches;
  /// Which of the watched files the pass read.
  std::vector<std::string> Read;
  /// What a fix must not change. Only if asked for.
  std::vector<Mark> Legal, Errors;
  std::vector<uint64_t> Symbols;
  std::vector<ExcusedError> Excused;
  /// Why the file could not be checked, or not all of it.
  std::string Failure;
  /// Clang reached the end of the file, with or without errors.
  bool IsParsed = false;
  bool HasTimedOut = false;
  /// The first header that was not found.
  std::string MissingHeader;
  /// An excused error hides a use of a template, so no fix can be proven.
  bool HasLostUses = false;

  /// Only for the cache.
  Footprint Inputs;
  /// The file's position in its group.
  uint64_t Index = 0;

  auto fields() {
    return std::tie(Findings, Checked, Instantiated, Skipped, Records, Reaches,
                    Read, Legal, Errors, Symbols, Excused, Failure, IsParsed,
                    HasTimedOut, MissingHeader, HasLostUses, Inputs, Index);
  }
};

} // namespace tilelint

#endif // TILELINT_DRIVER_FILES_RESULTS_H
