// As on iOS and macOS: on an IPv6-only network, looking up an IPv4 address gives its NAT64 address.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dlfcn.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>

int getaddrinfo(const char *name, const char *service, const struct addrinfo *hints, struct addrinfo **found) {
  __typeof__(getaddrinfo) *real = dlsym(RTLD_NEXT, "getaddrinfo");
  struct in_addr ipv4;
  char translated[INET6_ADDRSTRLEN];
  // With AI_ADDRCONFIG, an IPv4 address is not found while the device has none itself.
  int failure = real(name, service, hints, found);
  if (!failure || !name || inet_pton(AF_INET, name, &ipv4) != 1) return failure;
  snprintf(translated, sizeof translated, "%s%s", getenv("NAT64_PREFIX"), name);
  return real(translated, service, hints, found);
}
