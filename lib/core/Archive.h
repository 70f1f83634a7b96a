// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Values as bytes, for another process of the same tilelint. Unlike JSON, they
/// carry paths and source text in any encoding. A record lists its members in a
/// function \c fields.

#ifndef TILELINT_CORE_ARCHIVE_H
#define TILELINT_CORE_ARCHIVE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/LEB128.h"
#include "llvm/Support/raw_ostream.h"
#include <optional>
#include <tuple>
#include <vector>

namespace tilelint {

/// Writes or reads. Once a read has failed, all that follows reads as 0.
class Archive {
public:
  Archive() = default;
  explicit Archive(llvm::StringRef Bytes) : Input(Bytes) {}

  template <typename T> void transfer(T &Value) {
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      auto Number = static_cast<uint64_t>(Value);
      number(Number);
      Value = static_cast<T>(Number);
    } else {
      auto Fields = Value.fields();
      transfer(Fields);
    }
  }
  template <typename... Ts> void transfer(std::tuple<Ts...> &Fields) {
    std::apply([&](auto &...Field) { (transfer(Field), ...); }, Fields);
  }
  template <typename T> void transfer(std::vector<T> &Items) {
    Items.resize(length(Items.size()));
    for (T &Item : Items)
      transfer(Item);
  }
  void transfer(std::string &Text) {
    size_t Size = length(Text.size());
    if (!Input) {
      Output += Text;
      return;
    }
    Text = Input->take_front(Size);
    Input = Input->drop_front(Size);
  }

  bool isReadWhole() const { return !HasFailed && Input->empty(); }
  std::string Output;

private:
  void number(uint64_t &Number) {
    if (!Input) {
      llvm::raw_string_ostream Bytes(Output);
      llvm::encodeULEB128(Number, Bytes);
      return;
    }
    unsigned Size = 0;
    const char *Fault = Input->empty() ? "" : nullptr;
    // LLVM would shift past 64 bits in a longer number.
    llvm::StringRef Bytes = Input->take_front(10);
    if (!Fault)
      Number = llvm::decodeULEB128(Bytes.bytes_begin(), &Size,
                                   Bytes.bytes_end(), &Fault);
    Input = Input->drop_front(Size);
    refuseIf(Fault, Number);
  }
  /// Each item takes a byte at least, which bounds what bad input can allocate.
  size_t length(uint64_t Size) {
    number(Size);
    refuseIf(Input && Size > Input->size(), Size);
    return Size;
  }
  void refuseIf(bool IsBad, uint64_t &Number) {
    if (!IsBad)
      return;
    HasFailed = true;
    Input = "";
    Number = 0;
  }

  std::optional<llvm::StringRef> Input;
  bool HasFailed = false;
};

template <typename T> std::string encode(T Value) {
  Archive Writer;
  Writer.transfer(Value);
  return std::move(Writer.Output);
}

/// Nothing if \p Bytes are cut short, or go on past the value.
template <typename T> std::optional<T> decode(llvm::StringRef Bytes) {
  Archive Reader(Bytes);
  T Value;
  Reader.transfer(Value);
  return Reader.isReadWhole() ? std::optional(std::move(Value)) : std::nullopt;
}

} // namespace tilelint

#endif // TILELINT_CORE_ARCHIVE_H
