// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/check/Results.h"
#include "llvm/Support/Endian.h"

using namespace llvm;

namespace tilelint {

void FileResult::append(FileResult Other) {
  auto Move = [](auto &From, auto &To) {
    std::move(From.begin(), From.end(), std::back_inserter(To));
  };
  Move(Other.Findings, Findings);
  Move(Other.Checked, Checked);
  Move(Other.Skipped, Skipped);
  if (Failure.empty())
    Failure = std::move(Other.Failure);
}

namespace {

/// Walks a value's fields. \p Self moves the numbers and strings in or out.
template <typename Self> struct Archive {
  template <typename T> void transfer(T &Record) {
    std::apply([&](auto &...Field) { (transfer(Field), ...); },
               Record.fields());
  }
  template <typename T> void transfer(std::vector<T> &Items) {
    uint64_t Size = Items.size();
    transfer(Size);
    Items.resize(Size);
    for (T &Item : Items)
      transfer(Item);
  }
  void transfer(bool &Flag) {
    uint64_t Number = Flag;
    transfer(Number);
    Flag = Number != 0;
  }
  void transfer(std::string &Text) {
    uint64_t Size = Text.size();
    transfer(Size);
    Text.resize(Size);
    static_cast<Self *>(this)->bytes(Text.data(), Size);
  }
  void transfer(uint64_t &Number) {
    static_cast<Self *>(this)->bytes(reinterpret_cast<char *>(&Number),
                                     sizeof(Number));
  }

private:
  Archive() = default;
  friend Self;
};

struct Writer : Archive<Writer> {
  void bytes(const char *Data, size_t Size) { Output.append(Data, Size); }
  std::string Output;
};

struct Reader : Archive<Reader> {
  void bytes(char *Data, size_t Size) {
    Truncated |= Size > Input.size();
    if (Truncated)
      return;
    std::copy_n(Input.begin(), Size, Data);
    Input = Input.drop_front(Size);
  }
  StringRef Input;
  bool Truncated = false;
};

} // namespace

std::string encode(std::vector<FileResult> Results) {
  Writer Out;
  Out.transfer(Results);
  return std::move(Out.Output);
}

std::optional<std::vector<FileResult>> decode(StringRef Bytes) {
  Reader In;
  In.Input = Bytes;
  std::vector<FileResult> Results;
  In.transfer(Results);
  if (In.Truncated)
    return std::nullopt;
  return Results;
}

} // namespace tilelint
