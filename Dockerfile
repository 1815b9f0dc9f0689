FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/forge \
    && /opt/forge/bin/pip install --no-cache-dir -c constraints.txt ".[postgres]"

FROM python:3.13-slim
COPY --from=build /opt/forge /opt/forge
RUN useradd --create-home forge && install -d -o forge -m 700 /data
USER forge
ENV PATH=/opt/forge/bin:$PATH FORGE_DATA_DIR=/data FORGE_CACHE_DIR=/data/cache
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=2m \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["forge", "serve", "--host", "0.0.0.0", "--no-browser"]
