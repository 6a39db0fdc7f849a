#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "histogram_c.h"

int main(void) {
  const char* word = "banana";
  uint64_t counts[256];
  const enum HistogramStatus status = histogram_count(word, strlen(word), counts);
  if (status != HISTOGRAM_OK) {
    const char* why =
        status == HISTOGRAM_NO_GPU ? "Found no GPU to run on." : histogram_last_error();
    fprintf(stderr, "%s\n", why);
    return 1;
  }

  printf("%s:", word);
  for (int byte = 0; byte < 256; ++byte) {
    if (counts[byte] != 0) printf(" %c=%" PRIu64, byte, counts[byte]);
  }
  printf("\n");
  return 0;
}
