#include "core/base/base64.hpp"

extern "C" {
#include <b64/cdecode.h>
#include <b64/cencode.h>
}

namespace mazescope {

std::string to_base64(std::string_view bytes) {
  std::string text(2 * bytes.size() + 8, '\0');
  base64_encodestate state;
  base64_init_encodestate(&state);
  const int length = base64_encode_block(bytes.data(), static_cast<int>(bytes.size()), text.data(), &state);
  text.resize(length + base64_encode_blockend(&text[length], &state));
  std::erase(text, '\n');
  return text;
}

std::string from_base64(std::string_view text) {
  std::string bytes(text.size() + 4, '\0');
  base64_decodestate state;
  base64_init_decodestate(&state);
  bytes.resize(base64_decode_block(text.data(), static_cast<int>(text.size()), bytes.data(), &state));
  return bytes;
}

}  // namespace mazescope
