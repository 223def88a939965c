# The host of rooms. compose.yaml puts it behind Caddy, and docs/rooms.md explains both.

# Building the site downloads Node.js and the page's packages, which stay in this stage.
FROM python:3.11-slim AS build
COPY . /checkout
RUN python -m venv /opt/sevens
RUN /opt/sevens/bin/pip install --no-cache-dir /checkout

FROM python:3.11-slim
COPY --from=build /opt/sevens /opt/sevens
RUN useradd --uid 10001 sevens
RUN install --directory --owner sevens --mode 700 /data
USER 10001
VOLUME /data
EXPOSE 7707
HEALTHCHECK --timeout=5s --start-period=20s CMD ["python", "-c", "from http.client import HTTPConnection; host = HTTPConnection('127.0.0.1', 7707); host.request('GET', '/rooms'); assert host.getresponse().status == 200"]
ENTRYPOINT ["/opt/sevens/bin/sevens", "host", "--data", "/data", "--no-browser"]
