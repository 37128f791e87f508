# Not built by the project's checks: see "Containers" in docs/hosting.md.
FROM python:3.13-slim

# The fonts draw names in other scripts, and emoji, on the picture of a result.
RUN apt-get update \
 && apt-get install --yes --no-install-recommends fontconfig fonts-noto-core fonts-noto-color-emoji \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --system --uid 999 yams \
 && install --directory --owner yams --mode 700 /data

COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt "/src[postgres,metrics]"

USER yams
ENV YAMS_DATA=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health')"]
ENTRYPOINT ["yams"]
CMD ["serve"]
