// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/cache/Cache.h"
#include "InFolder.h"
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace llvm;
using namespace tilelint;

namespace {

class CacheTest : public InFolder {
protected:
  Store store() const { return Store(pathTo("cache")); }

  /// The names in the cache's folder, but for LLVM's own.
  std::vector<std::string> entries() const {
    std::vector<std::string> Names;
    std::error_code Failure;
    for (sys::fs::directory_iterator It(pathTo("cache"), Failure), End;
         It != End; It.increment(Failure))
      if (StringRef Name = sys::path::filename(It->path());
          Name.starts_with("llvmcache-"))
        Names.push_back("cache/" + Name.str());
    return Names;
  }

  void replace(StringRef Name, StringRef Bytes) const {
    ASSERT_FALSE(sys::fs::remove(pathTo(Name)));
    ASSERT_FALSE(
        sys::fs::setPermissions(write(Name, Bytes), sys::fs::owner_read));
  }

  /// Keeps \p Value as the outcome of reading \p Names.
  void keepAfterReading(ArrayRef<StringRef> Names, StringRef Value = "value") {
    Cache Kept(store(), {});
    for (StringRef Name : Names)
      std::ignore = Kept.files().view().Open()->getBufferForFile(pathTo(Name));
    Kept.keep("key", Kept.files().footprint(), Value);
  }

  std::string found(FileView View = {}) const {
    Cache Kept(store(), std::move(View));
    std::optional<CachedValue> Value = Kept.find("key");
    return Value ? Value->Bytes.str() : "nothing";
  }
};

TEST_F(CacheTest, RefusesEachCutAndEachFlippedBit) {
  store().write("key", "some bytes");
  ASSERT_EQ(entries().size(), 1U);
  std::string Name = entries().front(), Whole = FileView().textOf(pathTo(Name));
  for (size_t At = 0; At < Whole.size(); ++At) {
    replace(Name, Whole.substr(0, At));
    EXPECT_FALSE(store().read("key"));
    std::string Flipped = Whole;
    Flipped[At] ^= 1;
    replace(Name, Flipped);
    EXPECT_FALSE(store().read("key"));
  }
  replace(Name, Whole);
  EXPECT_EQ(store().read("key").value_or(StoredBytes()).Bytes, "some bytes");
}

TEST_F(CacheTest, RefusesTheEntryOfAnotherKey) {
  store().write("A", "of A");
  ASSERT_FALSE(sys::fs::rename(pathTo("cache/llvmcache-41"),
                               pathTo("cache/llvmcache-42")));
  EXPECT_FALSE(store().read("B"));
}

TEST_F(CacheTest, RefusesTheEntryOfAnotherUser) {
  store().write("key", "bytes");
  if (::chown(pathTo(entries().front()).c_str(), ::geteuid() + 1, -1) != 0)
    GTEST_SKIP() << "only root can give a file away";
  EXPECT_FALSE(store().read("key"));
}

TEST_F(CacheTest, RefusesAnEntryThatGitCouldHaveCheckedOut) {
  store().write("key", "bytes");
  for (mode_t Mode : {0644, 0600, 0755}) {
    ASSERT_EQ(::chmod(pathTo(entries().front()).c_str(), Mode), 0);
    EXPECT_FALSE(store().read("key"));
  }
}

TEST_F(CacheTest, PrunesItsOwnFilesToTheLimit) {
  std::string Huge = write("cache/llvmcache-huge", ""),
              Other = write("cache/notes.txt", "");
  ASSERT_EQ(::truncate(Huge.c_str(), Store::SizeLimit), 0);
  ASSERT_EQ(::truncate(Other.c_str(), Store::SizeLimit), 0);
  const timespec Earlier[] = {{std::time(nullptr) - 60, 0}, {0, UTIME_OMIT}};
  ASSERT_EQ(::utimensat(AT_FDCWD, Huge.c_str(), Earlier, 0), 0);
  store().write("key", "bytes");
  EXPECT_FALSE(sys::fs::exists(Huge));
  EXPECT_TRUE(sys::fs::exists(Other));
  EXPECT_TRUE(store().read("key"));
}

TEST_F(CacheTest, HasAValueForEachStateOfTheFiles) {
  write("a.h", "1");
  keepAfterReading({"a.h", "absent.h"}, "one");
  write("a.h", "2");
  EXPECT_EQ(found(), "nothing");
  keepAfterReading({"a.h"}, "two");
  EXPECT_EQ(found(), "two");
  write("a.h", "1");
  EXPECT_EQ(found(), "one");
  write("absent.h", "");
  EXPECT_EQ(found(), "nothing");
}

TEST_F(CacheTest, NoticesAnOverlay) {
  write("a.h", "1");
  keepAfterReading({"a.h"});
  EXPECT_EQ(found({{{write("other.h", ""), "2"}}}), "value");
  EXPECT_EQ(found({{{pathTo("a.h"), "2"}}}), "nothing");
}

TEST_F(CacheTest, NoticesTheMarkOfAFileWithAnOverlay) {
  std::string Path = write("a.cpp", "");
  sys::fs::UniqueID File;
  ASSERT_FALSE(sys::fs::getUniqueID(Path, File));
  FileView Unsaved{{{Path, "text"}}};
  Observer Marked(Unsaved);
  Marked.mark(File, "watched");
  EXPECT_NE(Marked.stateOfFile(Path), Observer(Unsaved).stateOfFile(Path));
}

TEST_F(CacheTest, NoticesWhereALinkLeads) {
  ASSERT_FALSE(sys::fs::create_link(write("v1.h", "same"), pathTo("a.h")));
  keepAfterReading({"a.h"});
  EXPECT_EQ(found(), "value");
  ASSERT_FALSE(sys::fs::remove(pathTo("a.h")));
  ASSERT_FALSE(sys::fs::create_link(write("v2.h", "same"), pathTo("a.h")));
  EXPECT_EQ(found(), "nothing");
}

TEST_F(CacheTest, NoticesThatTwoNamesAreNoLongerOneFile) {
  ASSERT_FALSE(sys::fs::create_hard_link(write("a.h", "same"), pathTo("b.h")));
  keepAfterReading({"a.h", "b.h"});
  EXPECT_EQ(found(), "value");
  ASSERT_FALSE(sys::fs::remove(pathTo("b.h")));
  write("b.h", "same");
  EXPECT_EQ(found(), "nothing");
}

TEST_F(CacheTest, KeepsNothingOfAFileThatChangesMeanwhile) {
  Observer Files({});
  FileSystemRef Seen = Files.view().Open();
  EXPECT_TRUE(Seen->getBufferForFile(write("a.h", "1")));
  EXPECT_NE(Files.footprint().State, "");
  EXPECT_TRUE(Seen->getBufferForFile(write("a.h", "2")));
  EXPECT_EQ(Files.footprint().State, "");
}

TEST_F(CacheTest, KeepsNothingOfADeviceOrOfAListing) {
  Observer Files({});
  EXPECT_TRUE(Files.view().Open()->getBufferForFile("/dev/null"));
  EXPECT_EQ(Files.footprint().State, "");
  Files.restart();
  EXPECT_NE(Files.footprint().State, "");
  std::error_code Failure;
  Files.view().Open()->dir_begin(Root, Failure);
  EXPECT_EQ(Files.footprint().State, "");
}

} // namespace
