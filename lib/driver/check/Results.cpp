// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/Results.h"

using namespace llvm;

namespace tilelint {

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
    std::copy_n(Input.begin(), Size, Data);
    Input = Input.drop_front(Size);
  }
  StringRef Input;
};

} // namespace

std::string encode(FileResult Result) {
  Writer Out;
  Out.transfer(Result);
  return std::move(Out.Output);
}

FileResult decode(StringRef Bytes) {
  Reader Input;
  Input.Input = Bytes;
  FileResult Result;
  Input.transfer(Result);
  return Result;
}

} // namespace tilelint
