# Debian 12 is pinned because its fonts and libraries decide the pixels.
FROM swift:6.3.1-bookworm
COPY . /src
RUN apt-get update && apt-get install -y --no-install-recommends make && make -C /src install && rm -rf /src
WORKDIR /project
ENTRYPOINT ["tempura-snap"]
