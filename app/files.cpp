#include "files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include "notation/output.hpp"
#include "puzzle/words.hpp"

namespace hanoi::app {

void print(std::string_view text) {
    Output output(STDOUT_FILENO);
    output.write(text);
    output.flush();
}

void tell(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

File File::for_reading(const std::optional<std::string>& path) {
    return {path, O_RDONLY, STDIN_FILENO};
}

File File::for_writing(const std::optional<std::string>& path) {
    return {path, O_WRONLY | O_CREAT | O_TRUNC, STDOUT_FILENO};
}

File::File(const std::optional<std::string>& path, int flags, int standard_stream)
    : descriptor_(standard_stream) {
    if (!path || *path == "-") return;
    name_ = quote(*path, 1000);
    descriptor_ = open(path->c_str(), flags | O_CLOEXEC, 0666);
    if (descriptor_ < 0) {
        const int error = errno;
        throw std::system_error(error, std::generic_category(), "cannot open " + name_);
    }
    owned_ = true;
}

File::~File() {
    if (owned_) ::close(descriptor_);
}

void File::read_all(const std::function<void(std::string_view)>& take) const {
    std::string buffer(1 << 16, 0);
    while (const ssize_t size = read(descriptor_, buffer.data(), buffer.size())) {
        const int error = errno;
        if (size > 0) {
            take({buffer.data(), static_cast<std::size_t>(size)});
        } else if (error == EAGAIN) {
            pollfd readable{descriptor_, POLLIN, 0};
            poll(&readable, 1, -1);
        } else if (error != EINTR) {
            throw std::system_error(error, std::generic_category(), "cannot read " + name_);
        }
    }
}

void File::close() {
    if (std::exchange(owned_, false) && ::close(descriptor_) != 0) {
        const int error = errno;
        throw std::system_error(error, std::generic_category(), "cannot write " + name_);
    }
}

}  // namespace hanoi::app
