// The command's files and standard streams. Failures are std::system_error.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace hanoi::app {

/// To standard output.
void print(std::string_view text);
/// To standard error, where a failure has nobody to be reported to.
void tell(std::string_view text);

/// An open file, or a standard stream where no path is given or the path is "-".
class File {
public:
    static File for_reading(const std::optional<std::string>& path);
    static File for_writing(const std::optional<std::string>& path);
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    ~File();

    int descriptor() const { return descriptor_; }
    /// Gives `take` the content in pieces, each as soon as it comes.
    void read_all(const std::function<void(std::string_view)>& take) const;
    /// Some file systems report a failed write only here.
    void close();

private:
    File(const std::optional<std::string>& path, int flags, int standard_stream);

    std::string name_ = "the input";
    int descriptor_;
    bool owned_ = false;
};

}  // namespace hanoi::app
