# Build at the root of a tfseal checkout:
#   docker build -f examples/service/Dockerfile -t tfseal-gate .
# Then run it behind something that ends TLS:
#   docker run -p 8080:8080 tfseal-gate --repository 'acme/*' --audience https://gate.example.com
FROM node:24-slim
COPY --from=openpolicyagent/opa:1.17.0-static /opa /usr/local/bin/opa
COPY package.json /opt/tfseal/
COPY dist /opt/tfseal/dist

# Put your own rules here.
WORKDIR /srv/gate
COPY examples/service/tfseal.yml ./
COPY examples/policy policy

USER node
EXPOSE 8080
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:8080/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "/opt/tfseal/dist/cli.js", "serve", "--host", "0.0.0.0", "--port", "8080"]
