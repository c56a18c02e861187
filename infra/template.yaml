AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Kare, the backend of a puzzle game

# docs/deploying.md explains the parameters. The SAM CLI writes out the YAML anchors before it uploads.

Parameters:
  Size:
    Description: The database's class, each function's concurrency and the API's rate limit
    Type: String
    Default: small
    AllowedValues: [small, large]
  AlarmEmail:
    Description: Where alarms are mailed (optional)
    Type: String
    Default: ""
  CorsOrigins:
    Description: Web origins that may call the API, separated by commas
    Type: CommaDelimitedList
    Default: "*"
  TickSchedule:
    Description: When a level is made, as an EventBridge rate or cron expression
    Type: String
    Default: rate(1 minute)
    AllowedPattern: 'rate\((1 (minute|hour|day)|([2-9]|[1-9][0-9]+) (minutes|hours|days))\)|cron\((\S+ ){5}\S+\)'
  NoLevelMinutes:
    Description: Minutes without a level before the alarm; keep it above the gap between ticks
    Type: Number
    Default: 10
    MinValue: 2
    MaxValue: 1440
  ReserveConcurrency:
    Description: Set to false only while the account's Lambda quota is too low to reserve from
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
  LogLevel:
    Description: The least severe log records that are written
    Type: String
    Default: info
    AllowedValues: [error, warn, info, debug]
  LogRetentionDays:
    Description: How long logs are kept
    Type: Number
    Default: 30
    AllowedValues: [7, 14, 30, 60, 90, 180, 365]
  LoginRevision:
    Description: Raise it to give every function a new database password
    Type: Number
    Default: 1

  BackupDays:
    Description: How far back the stack's database can be restored
    Type: Number
    Default: 14
    MinValue: 1
    MaxValue: 35
  ProtectDatabase:
    Description: Refuse to delete the database; turn it on once the first deploy has succeeded
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
  DatabaseSnapshot:
    Description: A snapshot of this stack's database to restore; once set, leave it set
    Type: String
    Default: ""
  ZoneIds:
    Description: Two zone ids that offer RDS Proxy, such as use1-az1,use1-az2; empty takes the first two zones. Fixed after the first deploy
    Type: String
    Default: ""
    AllowedPattern: '((?!.*(use1-az3|usw1-az2))([a-z0-9]+-az[0-9]+),(?!\3$)[a-z0-9]+-az[0-9]+)?'
    ConstraintDescription: must be two different zone ids with a comma between them, and neither use1-az3 nor usw1-az2

  ExistingDatabase:
    Description: HOST:PORT/DATABASE of your own Postgres, with any URL options; empty makes one on RDS
    Type: String
    Default: ""
    AllowedPattern: '([^@/\s]+/[^@\s]+)?'
  ExistingDatabaseSecret:
    Description: ARN of the secret that holds its owner's username and password
    Type: String
    Default: ""
  ExistingSubnets:
    Description: Subnets that reach it, separated by commas; empty if it is on the internet
    Type: CommaDelimitedList
    Default: ""
  ExistingSecurityGroup:
    Description: The security group for the functions in those subnets
    Type: String
    Default: ""
  CertificateLayer:
    Description: ARN of a Lambda layer with its root certificates, if they are not public
    Type: String
    Default: ""

  JwtIssuer:
    Description: URL of your own token issuer; empty makes a Cognito user pool
    Type: String
    Default: ""
    AllowedPattern: '(https://\S+)?'
  JwtAudiences:
    Description: The audiences of its access tokens, separated by commas
    Type: CommaDelimitedList
    Default: ""
  OidcAuthorizeUrl:
    Description: Its authorization endpoint, for the console and the web player
    Type: String
    Default: ""
  OidcTokenUrl:
    Description: Its token endpoint, for the console and the web player
    Type: String
    Default: ""
  OidcLogoutUrl:
    Description: Its sign-out endpoint (optional)
    Type: String
    Default: ""
  OidcClientId:
    Description: The console's client id there
    Type: String
    Default: ""
  OidcPlayerClientId:
    Description: The web player's client id there; without one, only guests play in it
    Type: String
    Default: ""

  GoogleClientId:
    Description: An OAuth client id at Google; setting it lets players sign in with Google
    Type: String
    Default: ""
  GoogleClientSecret:
    Description: ARN of the secret whose whole value is that client's secret
    Type: String
    Default: ""
  AppleServicesId:
    Description: A Services ID at Apple; setting it lets players sign in with Apple
    Type: String
    Default: ""
  AppleTeamId:
    Description: The Apple developer team's id
    Type: String
    Default: ""
  AppleKeyId:
    Description: The id of its Sign in with Apple key
    Type: String
    Default: ""
  AppleKeySecret:
    Description: ARN of the secret whose whole value is that private key
    Type: String
    Default: ""
  AppCallbackUrls:
    Description: Where apps return from Cognito's sign-in page, separated by commas; they need it for Google and Apple
    Type: CommaDelimitedList
    Default: ""

  WiktionaryContact:
    Description: An address for the User-Agent; setting it turns on clues from Wiktionary
    Type: String
    Default: ""
  WiktionaryUrl:
    Description: A MediaWiki API to ask in place of Turkish Wiktionary's
    Type: String
    Default: ""
  LlmUrl:
    Description: An OpenAI-compatible base URL; setting it turns on clues from a language model
    Type: String
    Default: ""
  LlmModel:
    Description: The model to ask there
    Type: String
    Default: ""
  LlmKeySecret:
    Description: ARN of the secret whose whole value is its API key
    Type: String
    Default: ""

Rules:
  ExistingDatabaseHasAnOwner:
    RuleCondition: !Not [!Equals [!Ref ExistingDatabase, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref ExistingDatabaseSecret, ""]]
        AssertDescription: ExistingDatabase needs ExistingDatabaseSecret.
  SubnetsHaveAGroup:
    RuleCondition: !Not [!Contains [!Ref ExistingSubnets, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref ExistingSecurityGroup, ""]]
        AssertDescription: ExistingSubnets needs ExistingSecurityGroup.
  IssuerHasAudiences:
    RuleCondition: !Not [!Equals [!Ref JwtIssuer, ""]]
    Assertions:
      - Assert: !Not [!Contains [!Ref JwtAudiences, ""]]
        AssertDescription: JwtIssuer needs JwtAudiences.
  WiktionaryHasAContact:
    RuleCondition: !Not [!Equals [!Ref WiktionaryUrl, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref WiktionaryContact, ""]]
        AssertDescription: WiktionaryUrl needs WiktionaryContact.
  LlmIsComplete:
    RuleCondition: !Or [!Not [!Equals [!Ref LlmUrl, ""]], !Not [!Equals [!Ref LlmModel, ""]]]
    Assertions:
      - Assert: !And [!Not [!Equals [!Ref LlmUrl, ""]], !Not [!Equals [!Ref LlmModel, ""]]]
        AssertDescription: Set both LlmUrl and LlmModel, or neither.
  GoogleIsComplete:
    RuleCondition: !Or
      - !Not [!Equals [!Ref GoogleClientId, ""]]
      - !Not [!Equals [!Ref GoogleClientSecret, ""]]
    Assertions:
      - Assert: !And
          - !Not [!Equals [!Ref GoogleClientId, ""]]
          - !Not [!Equals [!Ref GoogleClientSecret, ""]]
          - !Equals [!Ref JwtIssuer, ""]
        AssertDescription: Google needs GoogleClientId and GoogleClientSecret, and no JwtIssuer.
  AppleIsComplete:
    RuleCondition: !Or
      - !Not [!Equals [!Ref AppleServicesId, ""]]
      - !Not [!Equals [!Ref AppleTeamId, ""]]
      - !Not [!Equals [!Ref AppleKeyId, ""]]
      - !Not [!Equals [!Ref AppleKeySecret, ""]]
    Assertions:
      - Assert: !And
          - !Not [!Equals [!Ref AppleServicesId, ""]]
          - !Not [!Equals [!Ref AppleTeamId, ""]]
          - !Not [!Equals [!Ref AppleKeyId, ""]]
          - !Not [!Equals [!Ref AppleKeySecret, ""]]
          - !Equals [!Ref JwtIssuer, ""]
        AssertDescription: Apple needs AppleServicesId, AppleTeamId, AppleKeyId and AppleKeySecret, and no JwtIssuer.

Conditions:
  OwnDatabase: !Equals [!Ref ExistingDatabase, ""]
  OwnUsers: !Equals [!Ref JwtIssuer, ""]
  FromSnapshot: !Not [!Equals [!Ref DatabaseSnapshot, ""]]
  GivenZones: !Not [!Equals [!Ref ZoneIds, ""]]
  GivenNetwork: !Not [!Equals [!Join ["", !Ref ExistingSubnets], ""]]
  GivenCertificates: !Not [!Equals [!Ref CertificateLayer, ""]]
  GivenEmail: !Not [!Equals [!Ref AlarmEmail, ""]]
  GivenLlmKey: !Not [!Equals [!Ref LlmKeySecret, ""]]
  GivenAppCallbacks: !Not [!Equals [!Join ["", !Ref AppCallbackUrls], ""]]
  WithGoogle: !And [!Condition OwnUsers, !Not [!Equals [!Ref GoogleClientId, ""]]]
  WithApple: !And [!Condition OwnUsers, !Not [!Equals [!Ref AppleServicesId, ""]]]
  Reserve: !Equals [!Ref ReserveConcurrency, "true"]
  NeedsNat: !And
    - !Condition OwnDatabase
    - !Or [!Not [!Equals [!Ref WiktionaryContact, ""]], !Not [!Equals [!Ref LlmUrl, ""]]]

Mappings:
  Sizes:
    small: {DatabaseClass: db.t4g.small, MultiAz: false, Rate: 200, Burst: 400, Chunks: 10}
    large: {DatabaseClass: db.m7g.xlarge, MultiAz: true, Rate: 3000, Burst: 5000, Chunks: 50}
  # An instance holds one connection, so each size's sum must fit its database.
  # The worker has two more than Chunks, for the sweep.
  Concurrency:
    GenerateTick: {small: 3, large: 3}
    Play: {small: 40, large: 300}
    Teams: {small: 15, large: 100}
    TeamValidate: {small: 10, large: 50}
    AssignParts: {small: 10, large: 50}
    SubmitPart: {small: 20, large: 150}
    Events: {small: 8, large: 60}
    Review: {small: 20, large: 30}
    Authoring: {small: 5, large: 10}
    SimulateBatch: {small: 5, large: 10}
    SimulateWorker: {small: 12, large: 52}
    Migrate: {small: 1, large: 1}

Globals:
  Function:
    Runtime: provided.al2023
    Handler: bootstrap
    Architectures: [x86_64]
    MemorySize: 256
    Timeout: 29 # The gateway gives up at 30.
    PermissionsBoundary: !Ref FunctionBoundary
    LoggingConfig: {LogGroup: !Ref FunctionLogs}
    Layers: !If [GivenCertificates, [!Ref CertificateLayer], []]
    VpcConfig: !If
      - OwnDatabase
      - {SubnetIds: [!Ref SubnetA, !Ref SubnetB], SecurityGroupIds: [!Ref FunctionGroup]}
      - !If
        - GivenNetwork
        - {SubnetIds: !Ref ExistingSubnets, SecurityGroupIds: [!Ref ExistingSecurityGroup]}
        - !Ref AWS::NoValue
    Environment:
      Variables:
        KARE_LOG: !Ref LogLevel

Resources:
  # ---- Migrations ----

  MigrateFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: rust-cargolambda, BuildProperties: {Binary: migrate}}
    Properties:
      FunctionName: !Sub ${AWS::StackName}-migrate
      CodeUri: ../functions/migrate
      MemorySize: 1024
      Timeout: 600
      ReservedConcurrentExecutions: !If [Reserve, !FindInMap [Concurrency, Migrate, !Ref Size], !Ref AWS::NoValue]
      AutoPublishAlias: current # New code gets a new version, which makes Migration run.
      Environment:
        Variables:
          DATABASE_URL: !Sub
            - postgres://{{resolve:secretsmanager:${Owner}:SecretString:username}}:{{resolve:secretsmanager:${Owner}:SecretString:password}}@${Address}
            - Owner: !If [OwnDatabase, !Ref OwnerLogin, !Ref ExistingDatabaseSecret]
              Address: &address !If [OwnDatabase, !Sub "${Proxy.Endpoint}:5432/kare", !Ref ExistingDatabase]
          KARE_PASSWORD_GENERATE_TICK: !Sub "{{resolve:secretsmanager:${GenerateTickLogin}:SecretString:password}}"
          KARE_PASSWORD_REVIEW: !Sub "{{resolve:secretsmanager:${ReviewLogin}:SecretString:password}}"
          KARE_PASSWORD_AUTHORING: !Sub "{{resolve:secretsmanager:${AuthoringLogin}:SecretString:password}}"
          KARE_PASSWORD_PLAY: !Sub "{{resolve:secretsmanager:${PlayLogin}:SecretString:password}}"
          KARE_PASSWORD_TEAMS: !Sub "{{resolve:secretsmanager:${TeamsLogin}:SecretString:password}}"
          KARE_PASSWORD_TEAM_VALIDATE: !Sub "{{resolve:secretsmanager:${TeamValidateLogin}:SecretString:password}}"
          KARE_PASSWORD_ASSIGN_PARTS: !Sub "{{resolve:secretsmanager:${AssignPartsLogin}:SecretString:password}}"
          KARE_PASSWORD_SUBMIT_PART: !Sub "{{resolve:secretsmanager:${SubmitPartLogin}:SecretString:password}}"
          KARE_PASSWORD_SIMULATE_BATCH: !Sub "{{resolve:secretsmanager:${SimulateBatchLogin}:SecretString:password}}"
          KARE_PASSWORD_EVENTS: !Sub "{{resolve:secretsmanager:${EventsLogin}:SecretString:password}}"

  # It runs when a property changes, and every other function waits for it.
  Migration:
    Type: Custom::Migration
    Properties:
      ServiceToken: !GetAtt MigrateFunction.Arn
      ServiceTimeout: 900
      Version: !Ref MigrateFunction.Version
      LoginRevision: !Ref LoginRevision
      Database: !If [OwnDatabase, !Ref Database, !Ref ExistingDatabase]
      # The ways to the database and to CloudFormation's bucket. DependsOn cannot be conditional.
      Needs: !If
        - OwnDatabase
        - !Sub ${ProxyTarget} ${S3Endpoint} ${SubnetARoutes} ${SubnetBRoutes}
        - !Ref AWS::NoValue

  # ---- Functions ----

  GenerateTickFunction:
    Type: AWS::Serverless::Function
    DependsOn: Migration
    Metadata: {BuildMethod: rust-cargolambda, BuildProperties: {Binary: generate-tick}}
    Properties:
      FunctionName: !Sub ${AWS::StackName}-generate-tick
      CodeUri: ../functions/generate-tick
      MemorySize: 1769 # One whole vCPU.
      Timeout: 60
      ReservedConcurrentExecutions: !If [Reserve, !FindInMap [Concurrency, GenerateTick, !Ref Size], !Ref AWS::NoValue]
      Environment:
        Variables:
          DATABASE_URL: !Sub
            - postgres://kare_login_generate_tick:{{resolve:secretsmanager:${GenerateTickLogin}:SecretString:password}}@${Address}
            - Address: *address
          KARE_WIKTIONARY_CONTACT: !Ref WiktionaryContact
          KARE_WIKTIONARY_URL: !Ref WiktionaryUrl
          KARE_LLM_URL: !Ref LlmUrl
          KARE_LLM_MODEL: !Ref LlmModel
          KARE_LLM_KEY: !If [GivenLlmKey, !Sub "{{resolve:secretsmanager:${LlmKeySecret}}}", ""]
      # The next tick takes up a failed job, so late ticks would only pile up.
      EventInvokeConfig: {MaximumRetryAttempts: 0, MaximumEventAgeInSeconds: 120}
      Events:
        Tick: {Type: Schedule, Properties: {Schedule: !Ref TickSchedule}}

  PlayFunction:
    Type: AWS::Serverless::Function
    DependsOn: Migration
    Metadata: {BuildMethod: rust-cargolambda, BuildProperties: {Binary: play}}
    Properties:
      FunctionName: !Sub ${AWS::StackName}-play
      CodeUri: ../functions/play
      ReservedConcurrentExecutions: !If [Reserve, !FindInMap [Concurrency, Play, !Ref Size], !Ref AWS::NoValue]
      Environment:
        Variables:
          DATABASE_URL: !Sub
            - postgres://kare_login_play:{{resolve:secretsmanager:${PlayLogin}:SecretString:password}}@${Address}
            - Address: *address

  TeamsFunction:
    Type: AWS::Serverless::Function
    DependsOn: Migration
    Metadata: {BuildMethod: rust-cargolambda, BuildProperties: {Binary: teams}}
    Properties:
      FunctionName: !Sub ${AWS::StackName}-teams
      CodeUri: ../functions/teams
      ReservedConcurrentExecutions: !If [Reserve, !FindInMap [Concurrency, Teams, !Ref Size], !Ref AWS::NoValue]
      Environment:
        Variables:
          DATABASE_URL: !Sub
            - postgres://kare_login_teams:{{resolve:secretsmanager:${TeamsLogin}:SecretString:password}}@${Address}
            - Address: *address

  TeamValidateFunction:
    Type: AWS::Serverless::Function
    DependsOn: Migration
    Metadata: {BuildMethod: rust-cargolambda, BuildProperties: {Binary: team-validate}}
    Properties:
      FunctionName: !Sub ${AWS::StackName}-team-validate
      CodeUri: ../functions/team-validate
      ReservedConcurrentExecutions: !If [Reserve, !FindInMap [Concurrency, TeamValidate, !Ref Size], !Ref AWS::NoValue]
      Environment:
        Variables:
          DATABASE_URL: !Sub
            - postgres://kare_login_team_validate:{{resolve:secretsmanager:${TeamValidateLogin}:SecretString:password}}@${Address}
            - Address: *address

  AssignPartsFunction:
    Type: AWS::Serverless::Function
    DependsOn: Migration
    Metadata: {BuildMethod: rust-cargolambda, BuildProperties: {Binary: assign-parts}}
    Properties:
      FunctionName: !Sub ${AWS::StackName}-assign-parts
      CodeUri: ../functions/assign-parts
      ReservedConcurrentExecutions: !If [Reserve, !FindInMap [Concurrency, AssignParts, !Ref Size], !Ref AWS::NoValue]
      Environment:
        Variables:
          DATABASE_URL: !Sub
            - postgres://kare_login_assign_parts:{{resolve:secretsmanager:${AssignPartsLogin}:SecretString:password}}@${Address}
            - Address: *address

  SubmitPartFunction:
    Type: AWS::Serverless::Function
    DependsOn: Migration
    Metadata: {BuildMethod: rust-cargolambda, BuildProperties: {Binary: submit-part}}
    Properties:
      FunctionName: !Sub ${AWS::StackName}-submit-part
      CodeUri: ../functions/submit-part
      ReservedConcurrentExecutions: !If [Reserve, !FindInMap [Concurrency, SubmitPart, !Ref Size], !Ref AWS::NoValue]
      Environment:
        Variables:
          DATABASE_URL: !Sub
            - postgres://kare_login_submit_part:{{resolve:secretsmanager:${SubmitPartLogin}:SecretString:password}}@${Address}
            - Address: *address

  EventsFunction:
    Type: AWS::Serverless::Function
    DependsOn: Migration
    Metadata: {BuildMethod: rust-cargolambda, BuildProperties: {Binary: events}}
    Properties:
      FunctionName: !Sub ${AWS::StackName}-events
      CodeUri: ../functions/events
      MemorySize: 512
      ReservedConcurrentExecutions: !If [Reserve, !FindInMap [Concurrency, Events, !Ref Size], !Ref AWS::NoValue]
      Environment:
        Variables:
          DATABASE_URL: !Sub
            - postgres://kare_login_events:{{resolve:secretsmanager:${EventsLogin}:SecretString:password}}@${Address}
            - Address: *address
      # The next minute settles whatever this one left.
      EventInvokeConfig: {MaximumRetryAttempts: 0, MaximumEventAgeInSeconds: 60}
      Events:
        Settle: {Type: Schedule, Properties: {Schedule: rate(1 minute)}}

  ReviewFunction:
    Type: AWS::Serverless::Function
    DependsOn: Migration
    Metadata: {BuildMethod: rust-cargolambda, BuildProperties: {Binary: review}}
    Properties:
      FunctionName: !Sub ${AWS::StackName}-review
      CodeUri: ../functions/review
      MemorySize: 1769
      ReservedConcurrentExecutions: !If [Reserve, !FindInMap [Concurrency, Review, !Ref Size], !Ref AWS::NoValue]
      Environment:
        Variables:
          DATABASE_URL: !Sub
            - postgres://kare_login_review:{{resolve:secretsmanager:${ReviewLogin}:SecretString:password}}@${Address}
            - Address: *address

  AuthoringFunction:
    Type: AWS::Serverless::Function
    DependsOn: Migration
    Metadata: {BuildMethod: rust-cargolambda, BuildProperties: {Binary: authoring}}
    Properties:
      FunctionName: !Sub ${AWS::StackName}-authoring
      CodeUri: ../functions/authoring
      ReservedConcurrentExecutions: !If [Reserve, !FindInMap [Concurrency, Authoring, !Ref Size], !Ref AWS::NoValue]
      Environment:
        Variables:
          DATABASE_URL: !Sub
            - postgres://kare_login_authoring:{{resolve:secretsmanager:${AuthoringLogin}:SecretString:password}}@${Address}
            - Address: *address

  SimulateBatchFunction:
    Type: AWS::Serverless::Function
    DependsOn: Migration
    Metadata: {BuildMethod: rust-cargolambda, BuildProperties: {Binary: simulate-batch}}
    Properties:
      FunctionName: !Sub ${AWS::StackName}-simulate-batch
      CodeUri: ../functions/simulate-batch
      MemorySize: 1769
      ReservedConcurrentExecutions: !If [Reserve, !FindInMap [Concurrency, SimulateBatch, !Ref Size], !Ref AWS::NoValue]
      Environment:
        Variables:
          DATABASE_URL: !Sub
            - postgres://kare_login_simulate_batch:{{resolve:secretsmanager:${SimulateBatchLogin}:SecretString:password}}@${Address}
            - Address: *address
          KARE_QUEUE_URL: !Ref Chunks
      Policies:
        - Statement: [{Effect: Allow, Action: sqs:SendMessage, Resource: !GetAtt Chunks.Arn}]

  # The same binary, apart so that a running batch cannot crowd out the request that cancels it.
  SimulateWorkerFunction:
    Type: AWS::Serverless::Function
    DependsOn: Migration
    Metadata: {BuildMethod: rust-cargolambda, BuildProperties: {Binary: simulate-batch}}
    Properties:
      FunctionName: !Sub ${AWS::StackName}-simulate-worker
      CodeUri: ../functions/simulate-batch
      MemorySize: 1769
      Timeout: 120
      # A finished chunk queues the next, which Lambda would stop as a loop after sixteen rounds.
      RecursiveLoop: Allow
      ReservedConcurrentExecutions: !If [Reserve, !FindInMap [Concurrency, SimulateWorker, !Ref Size], !Ref AWS::NoValue]
      Environment:
        Variables:
          DATABASE_URL: !Sub
            - postgres://kare_login_simulate_batch:{{resolve:secretsmanager:${SimulateBatchLogin}:SecretString:password}}@${Address}
            - Address: *address
          KARE_QUEUE_URL: !Ref Chunks
      Policies:
        - Statement: [{Effect: Allow, Action: sqs:SendMessage, Resource: !GetAtt Chunks.Arn}]
      Events:
        Chunk:
          Type: SQS
          Properties:
            Queue: !GetAtt Chunks.Arn
            BatchSize: 1
            FunctionResponseTypes: [ReportBatchItemFailures]
            # With nothing reserved, a batch must leave some of a new account's ten executions to the API.
            ScalingConfig: {MaximumConcurrency: !If [Reserve, !FindInMap [Sizes, !Ref Size, Chunks], 2]}
        Sweep: {Type: Schedule, Properties: {Schedule: rate(5 minutes)}}

  # It holds no connection, so nothing is reserved: a page asks for many files at once.
  SiteFunction:
    Type: AWS::Serverless::Function
    DependsOn: Migration # A failed migration leaves the old pages with the old API.
    IgnoreGlobals: [VpcConfig, Layers]
    Metadata: {BuildMethod: rust-cargolambda, BuildProperties: {Binary: site}}
    Properties:
      FunctionName: !Sub ${AWS::StackName}-site
      CodeUri: ../functions/site
      Environment:
        Variables:
          KARE_OIDC_AUTHORIZE_URL: !If
            - OwnUsers
            - !Sub https://${SignInDomain}.auth.${AWS::Region}.amazoncognito.com/oauth2/authorize
            - !Ref OidcAuthorizeUrl
          KARE_OIDC_TOKEN_URL: !If
            - OwnUsers
            - !Sub https://${SignInDomain}.auth.${AWS::Region}.amazoncognito.com/oauth2/token
            - !Ref OidcTokenUrl
          KARE_OIDC_LOGOUT_URL: !If
            - OwnUsers
            - !Sub https://${SignInDomain}.auth.${AWS::Region}.amazoncognito.com/logout
            - !Ref OidcLogoutUrl
          KARE_OIDC_CLIENT_ID: !If [OwnUsers, !Ref ConsoleClient, !Ref OidcClientId]
          KARE_OIDC_PLAYER_CLIENT_ID: !If [OwnUsers, !Ref PlayerClient, !Ref OidcPlayerClientId]

  # SAM gives each function a role with AWS's managed policies, which name every resource in the
  # account. This narrows them to the stack's own.
  FunctionBoundary:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [logs:CreateLogStream, logs:PutLogEvents]
            Resource: !GetAtt FunctionLogs.Arn
          - Effect: Allow
            Action: [sqs:SendMessage, sqs:ReceiveMessage, sqs:DeleteMessage, sqs:GetQueueAttributes]
            Resource: !GetAtt Chunks.Arn
          - Effect: Allow
            Action:
              - ec2:AssignPrivateIpAddresses
              - ec2:CreateNetworkInterface
              - ec2:DeleteNetworkInterface
              - ec2:DescribeNetworkInterfaces
              - ec2:DescribeSubnets
              - ec2:UnassignPrivateIpAddresses
            Resource: "*"
          # Lambda needs those to join the VPC. The function's own code does not.
          - Effect: Deny
            Action: ec2:*
            Resource: "*"
            Condition:
              ArnLike:
                lambda:SourceFunctionArn: !Sub arn:${AWS::Partition}:lambda:*:${AWS::AccountId}:function:*

  # ---- Queue ----

  Chunks:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      MessageRetentionPeriod: 345600
      VisibilityTimeout: 720 # Six times the worker's timeout.
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadChunks.Arn, maxReceiveCount: 5}

  DeadChunks:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      MessageRetentionPeriod: 1209600

  # ---- Users ----

  Users:
    Type: AWS::Cognito::UserPool
    Condition: OwnUsers
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      UserPoolName: !Ref AWS::StackName
      UserPoolTier: LITE
      AdminCreateUserConfig: {AllowAdminCreateUserOnly: false} # Players sign themselves up.
      UsernameAttributes: [email]
      UsernameConfiguration: {CaseSensitive: false}
      AutoVerifiedAttributes: [email]
      UserAttributeUpdateSettings: {AttributesRequireVerificationBeforeUpdate: [email]}
      AccountRecoverySetting: {RecoveryMechanisms: [{Name: verified_email, Priority: 1}]}
      Policies: {PasswordPolicy: {MinimumLength: 10, TemporaryPasswordValidityDays: 7}}

  Admins:
    Type: AWS::Cognito::UserPoolGroup
    Condition: OwnUsers
    Properties: {UserPoolId: !Ref Users, GroupName: admin}

  SignInDomain:
    Type: AWS::Cognito::UserPoolDomain
    Condition: OwnUsers
    Properties:
      UserPoolId: !Ref Users
      Domain: !Sub ["kare-${Unique}", {Unique: !Select [2, !Split ["/", !Ref AWS::StackId]]}]

  # Cognito takes only these scopes.
  Google:
    Type: AWS::Cognito::UserPoolIdentityProvider
    Condition: WithGoogle
    Properties:
      UserPoolId: !Ref Users
      ProviderName: Google
      ProviderType: Google
      AttributeMapping: &email {email: email, email_verified: email_verified}
      ProviderDetails:
        authorize_scopes: email profile openid
        client_id: !Ref GoogleClientId
        client_secret: !Sub "{{resolve:secretsmanager:${GoogleClientSecret}}}"

  Apple:
    Type: AWS::Cognito::UserPoolIdentityProvider
    Condition: WithApple
    Properties:
      UserPoolId: !Ref Users
      ProviderName: SignInWithApple
      ProviderType: SignInWithApple
      AttributeMapping: *email
      ProviderDetails:
        authorize_scopes: email name
        client_id: !Ref AppleServicesId
        team_id: !Ref AppleTeamId
        key_id: !Ref AppleKeyId
        private_key: !Sub "{{resolve:secretsmanager:${AppleKeySecret}}}"

  PlayerClient:
    Type: AWS::Cognito::UserPoolClient
    Condition: OwnUsers
    Properties:
      UserPoolId: !Ref Users
      SupportedIdentityProviders: &providers
        - COGNITO
        - !If [WithGoogle, !Ref Google, !Ref AWS::NoValue]
        - !If [WithApple, !Ref Apple, !Ref AWS::NoValue]
      AllowedOAuthFlowsUserPoolClient: true
      AllowedOAuthFlows: [code]
      AllowedOAuthScopes: [openid, email, profile]
      CallbackURLs: [!Sub "${Api.ApiEndpoint}/play/"]
      LogoutURLs: [!Sub "${Api.ApiEndpoint}/play/"]
      ExplicitAuthFlows: [ALLOW_USER_SRP_AUTH, ALLOW_REFRESH_TOKEN_AUTH]
      RefreshTokenValidity: 90 # Days.
      PreventUserExistenceErrors: ENABLED

  AppClient:
    Type: AWS::Cognito::UserPoolClient
    Condition: OwnUsers
    Properties:
      UserPoolId: !Ref Users
      ExplicitAuthFlows: [ALLOW_USER_SRP_AUTH, ALLOW_REFRESH_TOKEN_AUTH]
      PreventUserExistenceErrors: ENABLED
      SupportedIdentityProviders: !If [GivenAppCallbacks, *providers, !Ref AWS::NoValue]
      AllowedOAuthFlowsUserPoolClient: !If [GivenAppCallbacks, true, !Ref AWS::NoValue]
      AllowedOAuthFlows: !If [GivenAppCallbacks, [code], !Ref AWS::NoValue]
      AllowedOAuthScopes: !If [GivenAppCallbacks, [openid], !Ref AWS::NoValue]
      CallbackURLs: !If [GivenAppCallbacks, !Ref AppCallbackUrls, !Ref AWS::NoValue]
      LogoutURLs: !If [GivenAppCallbacks, !Ref AppCallbackUrls, !Ref AWS::NoValue]

  ConsoleClient:
    Type: AWS::Cognito::UserPoolClient
    Condition: OwnUsers
    Properties:
      UserPoolId: !Ref Users
      SupportedIdentityProviders: [COGNITO]
      AllowedOAuthFlowsUserPoolClient: true
      AllowedOAuthFlows: [code]
      AllowedOAuthScopes: [openid]
      CallbackURLs: [!Sub "${Api.ApiEndpoint}/console/"]
      LogoutURLs: [!Sub "${Api.ApiEndpoint}/console/"]
      PreventUserExistenceErrors: ENABLED

  # ---- Database ----

  Database:
    Type: AWS::RDS::DBInstance
    Condition: OwnDatabase
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Retain
    Properties:
      Engine: postgres
      DBInstanceClass: !FindInMap [Sizes, !Ref Size, DatabaseClass]
      MultiAZ: !FindInMap [Sizes, !Ref Size, MultiAz]
      StorageType: gp3
      MaxAllocatedStorage: 1000
      PubliclyAccessible: false
      DBSubnetGroupName: !Ref DatabaseSubnets
      VPCSecurityGroups: [!Ref DatabaseGroup]
      BackupRetentionPeriod: !Ref BackupDays
      DeleteAutomatedBackups: false
      CopyTagsToSnapshot: true
      DeletionProtection: !Ref ProtectDatabase
      # Also set after a restore, since the snapshot's password may not be the secret's.
      MasterUserPassword: !Sub "{{resolve:secretsmanager:${OwnerLogin}:SecretString:password}}"
      # A snapshot brings the other five with it. Its storage may have grown, and cannot shrink.
      DBSnapshotIdentifier: !If [FromSnapshot, !Ref DatabaseSnapshot, !Ref AWS::NoValue]
      EngineVersion: !If [FromSnapshot, !Ref AWS::NoValue, "17"]
      AllocatedStorage: !If [FromSnapshot, !Ref AWS::NoValue, "20"]
      StorageEncrypted: !If [FromSnapshot, !Ref AWS::NoValue, true]
      DBName: !If [FromSnapshot, !Ref AWS::NoValue, kare]
      MasterUsername: !If [FromSnapshot, !Ref AWS::NoValue, kare_owner]

  DatabaseSubnets:
    Type: AWS::RDS::DBSubnetGroup
    Condition: OwnDatabase
    Properties:
      DBSubnetGroupDescription: Private subnets of Kare
      SubnetIds: [!Ref SubnetA, !Ref SubnetB]

  # The proxy's certificate has a public root, so the functions verify it with no bundle to keep
  # current. The instance's own has not, which is why migrate goes through the proxy too.
  Proxy:
    Type: AWS::RDS::DBProxy
    Condition: OwnDatabase
    DependsOn: Database # An account's first instance makes RDS's service-linked role, which a proxy needs.
    Properties:
      DBProxyName: !Ref AWS::StackName
      EngineFamily: POSTGRESQL
      RequireTLS: true
      RoleArn: !GetAtt ProxyRole.Arn
      VpcSubnetIds: [!Ref SubnetA, !Ref SubnetB]
      VpcSecurityGroupIds: [!Ref ProxyGroup]
      Auth:
        - SecretArn: !Ref OwnerLogin
          <<: &scram {AuthScheme: SECRETS, IAMAuth: DISABLED, ClientPasswordAuthType: POSTGRES_SCRAM_SHA_256}
        - {<<: *scram, SecretArn: !Ref GenerateTickLogin}
        - {<<: *scram, SecretArn: !Ref ReviewLogin}
        - {<<: *scram, SecretArn: !Ref AuthoringLogin}
        - {<<: *scram, SecretArn: !Ref PlayLogin}
        - {<<: *scram, SecretArn: !Ref TeamsLogin}
        - {<<: *scram, SecretArn: !Ref TeamValidateLogin}
        - {<<: *scram, SecretArn: !Ref AssignPartsLogin}
        - {<<: *scram, SecretArn: !Ref SubmitPartLogin}
        - {<<: *scram, SecretArn: !Ref SimulateBatchLogin}
        - {<<: *scram, SecretArn: !Ref EventsLogin}

  ProxyTarget:
    Type: AWS::RDS::DBProxyTargetGroup
    Condition: OwnDatabase
    Properties:
      DBProxyName: !Ref Proxy
      TargetGroupName: default
      DBInstanceIdentifiers: [!Ref Database]
      ConnectionPoolConfigurationInfo: {MaxConnectionsPercent: 90, ConnectionBorrowTimeout: 5}

  ProxyRole:
    Type: AWS::IAM::Role
    Condition: OwnDatabase
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Principal: {Service: rds.amazonaws.com}, Action: sts:AssumeRole}]
      Policies:
        - PolicyName: read-logins
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: secretsmanager:GetSecretValue
                Resource:
                  - !Ref OwnerLogin
                  - !Sub arn:${AWS::Partition}:secretsmanager:${AWS::Region}:${AWS::AccountId}:secret:${AWS::StackName}/login/*

  # Kept when the stack goes, since the last snapshot has this password.
  OwnerLogin:
    Type: AWS::SecretsManager::Secret
    Condition: OwnDatabase
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      GenerateSecretString:
        # Letters and digits only, so that it can stand in a URL.
        <<: &password {GenerateStringKey: password, PasswordLength: 40, ExcludePunctuation: true}
        SecretStringTemplate: '{"username": "kare_owner"}'

  # A new LoginRevision renames these, which replaces them and updates all that refer to them.
  GenerateTickLogin:
    Type: AWS::SecretsManager::Secret
    Properties:
      Name: !Sub ${AWS::StackName}/login/${LoginRevision}/generate-tick
      GenerateSecretString: {<<: *password, SecretStringTemplate: '{"username": "kare_login_generate_tick"}'}

  ReviewLogin:
    Type: AWS::SecretsManager::Secret
    Properties:
      Name: !Sub ${AWS::StackName}/login/${LoginRevision}/review
      GenerateSecretString: {<<: *password, SecretStringTemplate: '{"username": "kare_login_review"}'}

  AuthoringLogin:
    Type: AWS::SecretsManager::Secret
    Properties:
      Name: !Sub ${AWS::StackName}/login/${LoginRevision}/authoring
      GenerateSecretString: {<<: *password, SecretStringTemplate: '{"username": "kare_login_authoring"}'}

  PlayLogin:
    Type: AWS::SecretsManager::Secret
    Properties:
      Name: !Sub ${AWS::StackName}/login/${LoginRevision}/play
      GenerateSecretString: {<<: *password, SecretStringTemplate: '{"username": "kare_login_play"}'}

  TeamsLogin:
    Type: AWS::SecretsManager::Secret
    Properties:
      Name: !Sub ${AWS::StackName}/login/${LoginRevision}/teams
      GenerateSecretString: {<<: *password, SecretStringTemplate: '{"username": "kare_login_teams"}'}

  TeamValidateLogin:
    Type: AWS::SecretsManager::Secret
    Properties:
      Name: !Sub ${AWS::StackName}/login/${LoginRevision}/team-validate
      GenerateSecretString: {<<: *password, SecretStringTemplate: '{"username": "kare_login_team_validate"}'}

  AssignPartsLogin:
    Type: AWS::SecretsManager::Secret
    Properties:
      Name: !Sub ${AWS::StackName}/login/${LoginRevision}/assign-parts
      GenerateSecretString: {<<: *password, SecretStringTemplate: '{"username": "kare_login_assign_parts"}'}

  SubmitPartLogin:
    Type: AWS::SecretsManager::Secret
    Properties:
      Name: !Sub ${AWS::StackName}/login/${LoginRevision}/submit-part
      GenerateSecretString: {<<: *password, SecretStringTemplate: '{"username": "kare_login_submit_part"}'}

  SimulateBatchLogin:
    Type: AWS::SecretsManager::Secret
    Properties:
      Name: !Sub ${AWS::StackName}/login/${LoginRevision}/simulate-batch
      GenerateSecretString: {<<: *password, SecretStringTemplate: '{"username": "kare_login_simulate_batch"}'}

  EventsLogin:
    Type: AWS::SecretsManager::Secret
    Properties:
      Name: !Sub ${AWS::StackName}/login/${LoginRevision}/events
      GenerateSecretString: {<<: *password, SecretStringTemplate: '{"username": "kare_login_events"}'}

  # ---- Network ----

  Vpc:
    Type: AWS::EC2::VPC
    Condition: OwnDatabase
    Properties:
      CidrBlock: 10.42.0.0/16
      EnableDnsSupport: true
      EnableDnsHostnames: true

  SubnetA:
    Type: AWS::EC2::Subnet
    Condition: OwnDatabase
    Properties:
      VpcId: !Ref Vpc
      CidrBlock: 10.42.0.0/20
      AvailabilityZone: &first-zone !If [GivenZones, !Ref AWS::NoValue, !Select [0, !GetAZs ""]]
      # The added comma gives an empty ZoneIds two items too, so that no Select is out of range.
      AvailabilityZoneId: &first-zone-id !If [GivenZones, !Select [0, !Split [",", !Sub "${ZoneIds},"]], !Ref AWS::NoValue]

  SubnetB:
    Type: AWS::EC2::Subnet
    Condition: OwnDatabase
    Properties:
      VpcId: !Ref Vpc
      CidrBlock: 10.42.16.0/20
      AvailabilityZone: !If [GivenZones, !Ref AWS::NoValue, !Select [1, !GetAZs ""]]
      AvailabilityZoneId: !If [GivenZones, !Select [1, !Split [",", !Sub "${ZoneIds},"]], !Ref AWS::NoValue]

  PrivateRoutes:
    Type: AWS::EC2::RouteTable
    Condition: OwnDatabase
    Properties:
      VpcId: !Ref Vpc

  SubnetARoutes:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Condition: OwnDatabase
    Properties:
      SubnetId: !Ref SubnetA
      RouteTableId: !Ref PrivateRoutes

  SubnetBRoutes:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Condition: OwnDatabase
    Properties:
      SubnetId: !Ref SubnetB
      RouteTableId: !Ref PrivateRoutes

  FunctionGroup:
    Type: AWS::EC2::SecurityGroup
    Condition: OwnDatabase
    Properties:
      VpcId: !Ref Vpc
      GroupDescription: The functions

  ProxyGroup:
    Type: AWS::EC2::SecurityGroup
    Condition: OwnDatabase
    Properties:
      VpcId: !Ref Vpc
      GroupDescription: The database proxy
      SecurityGroupIngress:
        - {IpProtocol: tcp, FromPort: 5432, ToPort: 5432, SourceSecurityGroupId: !Ref FunctionGroup}

  DatabaseGroup:
    Type: AWS::EC2::SecurityGroup
    Condition: OwnDatabase
    Properties:
      VpcId: !Ref Vpc
      GroupDescription: The database
      SecurityGroupIngress:
        - {IpProtocol: tcp, FromPort: 5432, ToPort: 5432, SourceSecurityGroupId: !Ref ProxyGroup}

  EndpointGroup:
    Type: AWS::EC2::SecurityGroup
    Condition: OwnDatabase
    Properties:
      VpcId: !Ref Vpc
      GroupDescription: The SQS endpoint
      SecurityGroupIngress:
        - {IpProtocol: tcp, FromPort: 443, ToPort: 443, SourceSecurityGroupId: !Ref FunctionGroup}

  # migrate answers CloudFormation by writing to a bucket.
  S3Endpoint:
    Type: AWS::EC2::VPCEndpoint
    Condition: OwnDatabase
    Properties:
      VpcId: !Ref Vpc
      ServiceName: !Sub com.amazonaws.${AWS::Region}.s3
      VpcEndpointType: Gateway
      RouteTableIds: [!Ref PrivateRoutes]

  SqsEndpoint:
    Type: AWS::EC2::VPCEndpoint
    Condition: OwnDatabase
    Properties:
      VpcId: !Ref Vpc
      ServiceName: !Sub com.amazonaws.${AWS::Region}.sqs
      VpcEndpointType: Interface
      PrivateDnsEnabled: true
      SubnetIds: [!Ref SubnetA, !Ref SubnetB]
      SecurityGroupIds: [!Ref EndpointGroup]

  # The way out exists only for the clue sources. One zone is enough: a tick can do without them.
  InternetGateway:
    Type: AWS::EC2::InternetGateway
    Condition: NeedsNat

  InternetAttachment:
    Type: AWS::EC2::VPCGatewayAttachment
    Condition: NeedsNat
    Properties:
      VpcId: !Ref Vpc
      InternetGatewayId: !Ref InternetGateway

  PublicSubnet:
    Type: AWS::EC2::Subnet
    Condition: NeedsNat
    Properties:
      VpcId: !Ref Vpc
      CidrBlock: 10.42.32.0/24
      AvailabilityZone: *first-zone
      AvailabilityZoneId: *first-zone-id

  PublicRoutes:
    Type: AWS::EC2::RouteTable
    Condition: NeedsNat
    Properties:
      VpcId: !Ref Vpc

  PublicSubnetRoutes:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Condition: NeedsNat
    Properties:
      SubnetId: !Ref PublicSubnet
      RouteTableId: !Ref PublicRoutes

  InternetRoute:
    Type: AWS::EC2::Route
    Condition: NeedsNat
    DependsOn: InternetAttachment
    Properties:
      RouteTableId: !Ref PublicRoutes
      DestinationCidrBlock: 0.0.0.0/0
      GatewayId: !Ref InternetGateway

  NatAddress:
    Type: AWS::EC2::EIP
    Condition: NeedsNat
    DependsOn: InternetAttachment
    Properties:
      Domain: vpc

  Nat:
    Type: AWS::EC2::NatGateway
    Condition: NeedsNat
    Properties:
      SubnetId: !Ref PublicSubnet
      AllocationId: !GetAtt NatAddress.AllocationId

  NatRoute:
    Type: AWS::EC2::Route
    Condition: NeedsNat
    Properties:
      RouteTableId: !Ref PrivateRoutes
      DestinationCidrBlock: 0.0.0.0/0
      NatGatewayId: !Ref Nat

  # ---- Logs and alarms ----

  FunctionLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /kare/${AWS::StackName}/functions
      RetentionInDays: !Ref LogRetentionDays

  AccessLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /kare/${AWS::StackName}/access
      RetentionInDays: !Ref LogRetentionDays

  Alarms:
    Type: AWS::SNS::Topic

  AlarmMail:
    Type: AWS::SNS::Subscription
    Condition: GivenEmail
    Properties:
      TopicArn: !Ref Alarms
      Protocol: email
      Endpoint: !Ref AlarmEmail

  TicksFailedAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: &notify {AlarmActions: [!Ref Alarms], OKActions: [!Ref Alarms]}
      AlarmName: !Sub ${AWS::StackName}-ticks-failed
      AlarmDescription: Two or more ticks failed in ten minutes.
      Namespace: Kare
      MetricName: TicksFailed
      Dimensions: &tick [{Name: FunctionName, Value: !Ref GenerateTickFunction}]
      Statistic: Sum
      Period: 600
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 2
      TreatMissingData: notBreaching

  # A tick that crashes or never starts writes no metric, so silence counts.
  NoLevelAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *notify
      AlarmName: !Sub ${AWS::StackName}-no-level
      AlarmDescription: No level is being made, and not because too many await review.
      Metrics:
        - {Id: healthy, Expression: made + skipped}
        - Id: made
          ReturnData: false
          MetricStat: {Stat: Sum, Period: 60, Metric: {Namespace: Kare, MetricName: LevelsMade, Dimensions: *tick}}
        - Id: skipped
          ReturnData: false
          MetricStat: {Stat: Sum, Period: 60, Metric: {Namespace: Kare, MetricName: TicksSkipped, Dimensions: *tick}}
      EvaluationPeriods: !Ref NoLevelMinutes
      ComparisonOperator: LessThanThreshold
      Threshold: 1
      TreatMissingData: breaching

  # Each run that ends well writes the metric, if only a zero. One that fails or never starts does not.
  NoSettlingAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *notify
      AlarmName: !Sub ${AWS::StackName}-no-settling
      AlarmDescription: In ten minutes, fewer than six of the runs that settle events' attempts succeeded.
      Namespace: Kare
      MetricName: AttemptsSettled
      Dimensions: [{Name: FunctionName, Value: !Ref EventsFunction}]
      Statistic: SampleCount
      Period: 600
      EvaluationPeriods: 1
      ComparisonOperator: LessThanThreshold
      Threshold: 6
      TreatMissingData: breaching

  DeadLettersAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *notify
      AlarmName: !Sub ${AWS::StackName}-dead-letters
      AlarmDescription: A simulation message failed five deliveries.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{Name: QueueName, Value: !GetAtt DeadChunks.QueueName}]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching

  # The gateway's count includes functions that crashed, timed out or were throttled.
  ServerErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *notify
      AlarmName: !Sub ${AWS::StackName}-server-errors
      AlarmDescription: Five or more requests got a 5xx in five minutes.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions: [{Name: ApiId, Value: !Ref Api}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5
      TreatMissingData: notBreaching

  DatabaseCpuAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: OwnDatabase
    Properties:
      <<: *notify
      AlarmName: !Sub ${AWS::StackName}-database-cpu
      AlarmDescription: The database has been over 80% busy for fifteen minutes.
      Namespace: AWS/RDS
      MetricName: CPUUtilization
      Dimensions: [{Name: DBInstanceIdentifier, Value: !Ref Database}]
      Statistic: Average
      Period: 300
      EvaluationPeriods: 3
      ComparisonOperator: GreaterThanThreshold
      Threshold: 80
      TreatMissingData: notBreaching

  DatabaseStorageAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: OwnDatabase
    Properties:
      <<: *notify
      AlarmName: !Sub ${AWS::StackName}-database-storage
      AlarmDescription: The database has under 1 GiB free.
      Namespace: AWS/RDS
      MetricName: FreeStorageSpace
      Dimensions: [{Name: DBInstanceIdentifier, Value: !Ref Database}]
      Statistic: Minimum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: LessThanThreshold
      Threshold: 1073741824
      TreatMissingData: notBreaching

  # ---- HTTP API ----

  # Not AWS::Serverless::HttpApi, whose definition would hold the console's client id while that
  # client holds the API's address: a cycle.
  Api:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Ref AWS::StackName
      ProtocolType: HTTP
      CorsConfiguration:
        AllowOrigins: !Ref CorsOrigins
        AllowMethods: [GET, POST, PUT, PATCH, DELETE]
        AllowHeaders: [accept-language, authorization, content-type, if-none-match]
        ExposeHeaders: [content-disposition, etag, retry-after]
        MaxAge: 7200

  Stage:
    Type: AWS::ApiGatewayV2::Stage
    Properties:
      ApiId: !Ref Api
      StageName: $default # Any other name would stay in the path.
      AutoDeploy: true
      DefaultRouteSettings:
        ThrottlingRateLimit: !FindInMap [Sizes, !Ref Size, Rate]
        ThrottlingBurstLimit: !FindInMap [Sizes, !Ref Size, Burst]
      AccessLogSettings:
        DestinationArn: !GetAtt AccessLogs.Arn
        Format: >-
          {"request_id":"$context.requestId","route":"$context.routeKey","status":"$context.status",
          "ms":"$context.responseLatency","error":"$context.error.message",
          "function_error":"$context.integrationErrorMessage"}

  Authorizer:
    Type: AWS::ApiGatewayV2::Authorizer
    Properties:
      ApiId: !Ref Api
      Name: token
      AuthorizerType: JWT
      IdentitySource: [$request.header.Authorization]
      JwtConfiguration:
        Issuer: !If [OwnUsers, !GetAtt Users.ProviderURL, !Ref JwtIssuer]
        Audience: !If [OwnUsers, [!Ref AppClient, !Ref ConsoleClient, !Ref PlayerClient], !Ref JwtAudiences]

  # Each function's integration, permission and routes. Routes are named one by one, since a
  # catch-all would send CORS preflights to the authorizer.
  PlayIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      <<: &lambda {ApiId: !Ref Api, IntegrationType: AWS_PROXY, PayloadFormatVersion: "2.0"}
      IntegrationUri: !GetAtt PlayFunction.Arn
  PlayPermission:
    Type: AWS::Lambda::Permission
    Properties:
      <<: &gateway
        Action: lambda:InvokeFunction
        Principal: apigateway.amazonaws.com
        SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*
      FunctionName: !GetAtt PlayFunction.Arn
  PostLevelsIdHint:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      <<: &play
        ApiId: !Ref Api
        Target: !Sub integrations/${PlayIntegration}
        AuthorizationType: JWT
        AuthorizerId: !Ref Authorizer
      RouteKey: "POST /api/levels/{id}/hint"
  GetLevelsIdProgress:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play, RouteKey: "GET /api/levels/{id}/progress"}
  PutLevelsIdProgress:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play, RouteKey: "PUT /api/levels/{id}/progress"}
  PostLevelsIdSubmit:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play, RouteKey: "POST /api/levels/{id}/submit"}
  PostLevelsIdReports:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play, RouteKey: "POST /api/levels/{id}/reports"}
  GetProgress:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play, RouteKey: "GET /api/progress"}
  GetPuzzles:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play, RouteKey: "GET /api/puzzles"}
  GetPuzzlesId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play, RouteKey: "GET /api/puzzles/{id}"}
  PostPuzzlesIdAnswers:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play, RouteKey: "POST /api/puzzles/{id}/answers"}
  GetLevelsIdLeaderboard:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play, RouteKey: "GET /api/levels/{id}/leaderboard"}
  PostLevelsIdStart:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play, RouteKey: "POST /api/levels/{id}/start"}
  GetMeDaily:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play, RouteKey: "GET /api/me/daily"}
  GetMePacks:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play, RouteKey: "GET /api/me/packs"}
  GetMePacksId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play, RouteKey: "GET /api/me/packs/{id}"}
  GetMeStats:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play, RouteKey: "GET /api/me/stats"}
  PostSync:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play, RouteKey: "POST /api/sync"}
  GetLevels:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      <<: &play-public
        ApiId: !Ref Api
        Target: !Sub integrations/${PlayIntegration}
        AuthorizationType: NONE
      RouteKey: "GET /api/levels"
  GetLevelsDaily:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play-public, RouteKey: "GET /api/levels/daily"}
  GetLevelsId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play-public, RouteKey: "GET /api/levels/{id}"}
  PostLevelsIdCheck:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play-public, RouteKey: "POST /api/levels/{id}/check"}
  GetPacks:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play-public, RouteKey: "GET /api/packs"}
  GetPacksId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play-public, RouteKey: "GET /api/packs/{id}"}
  GetDaily:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play-public, RouteKey: "GET /api/daily"}
  GetPacksIdBundle:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play-public, RouteKey: "GET /api/packs/{id}/bundle"}
  GetHealthz:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play-public, RouteKey: "GET /healthz"}
  GetOpenapiJson:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *play-public, RouteKey: "GET /openapi.json"}

  TeamsIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties: {<<: *lambda, IntegrationUri: !GetAtt TeamsFunction.Arn}
  TeamsPermission:
    Type: AWS::Lambda::Permission
    Properties: {<<: *gateway, FunctionName: !GetAtt TeamsFunction.Arn}
  GetLeaderboardsSolo:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      <<: &teams
        ApiId: !Ref Api
        Target: !Sub integrations/${TeamsIntegration}
        AuthorizationType: JWT
        AuthorizerId: !Ref Authorizer
      RouteKey: "GET /api/leaderboards/solo"
  GetLeaderboardsTeams:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *teams, RouteKey: "GET /api/leaderboards/teams"}
  DeleteMe:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *teams, RouteKey: "DELETE /api/me"}
  GetMe:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *teams, RouteKey: "GET /api/me"}
  PatchMe:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *teams, RouteKey: "PATCH /api/me"}
  GetTeams:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *teams, RouteKey: "GET /api/teams"}
  PostTeams:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *teams, RouteKey: "POST /api/teams"}
  PostTeamsJoin:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *teams, RouteKey: "POST /api/teams/join"}
  GetTeamsId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *teams, RouteKey: "GET /api/teams/{id}"}
  PatchTeamsId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *teams, RouteKey: "PATCH /api/teams/{id}"}
  DeleteTeamsIdMembersUserId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *teams, RouteKey: "DELETE /api/teams/{id}/members/{userId}"}
  PatchTeamsIdMembersUserId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *teams, RouteKey: "PATCH /api/teams/{id}/members/{userId}"}
  GetTournaments:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *teams, RouteKey: "GET /api/tournaments"}
  GetTournamentsId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *teams, RouteKey: "GET /api/tournaments/{id}"}
  PostTournamentsIdEntries:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *teams, RouteKey: "POST /api/tournaments/{id}/entries"}
  PutTournamentsIdEntriesTeamId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *teams, RouteKey: "PUT /api/tournaments/{id}/entries/{teamId}"}
  DeleteTournamentsIdEntriesTeamId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *teams, RouteKey: "DELETE /api/tournaments/{id}/entries/{teamId}"}
  GetTournamentsIdLeaderboard:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *teams, RouteKey: "GET /api/tournaments/{id}/leaderboard"}

  TeamValidateIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties: {<<: *lambda, IntegrationUri: !GetAtt TeamValidateFunction.Arn}
  TeamValidatePermission:
    Type: AWS::Lambda::Permission
    Properties: {<<: *gateway, FunctionName: !GetAtt TeamValidateFunction.Arn}
  GetTeamPuzzlesValidate:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      <<: &team-validate
        ApiId: !Ref Api
        Target: !Sub integrations/${TeamValidateIntegration}
        AuthorizationType: JWT
        AuthorizerId: !Ref Authorizer
      RouteKey: "GET /api/team/puzzles/validate"

  AssignPartsIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties: {<<: *lambda, IntegrationUri: !GetAtt AssignPartsFunction.Arn}
  AssignPartsPermission:
    Type: AWS::Lambda::Permission
    Properties: {<<: *gateway, FunctionName: !GetAtt AssignPartsFunction.Arn}
  GetTeamPuzzlesAssignParts:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      <<: &assign-parts
        ApiId: !Ref Api
        Target: !Sub integrations/${AssignPartsIntegration}
        AuthorizationType: JWT
        AuthorizerId: !Ref Authorizer
      RouteKey: "GET /api/team/puzzles/assign-parts"
  PostTeamPuzzlesAssignParts:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *assign-parts, RouteKey: "POST /api/team/puzzles/assign-parts"}

  SubmitPartIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties: {<<: *lambda, IntegrationUri: !GetAtt SubmitPartFunction.Arn}
  SubmitPartPermission:
    Type: AWS::Lambda::Permission
    Properties: {<<: *gateway, FunctionName: !GetAtt SubmitPartFunction.Arn}
  GetTeamPuzzlesSubmitPart:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      <<: &submit-part
        ApiId: !Ref Api
        Target: !Sub integrations/${SubmitPartIntegration}
        AuthorizationType: JWT
        AuthorizerId: !Ref Authorizer
      RouteKey: "GET /api/team/puzzles/submit-part"
  PostTeamPuzzlesSubmitPart:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *submit-part, RouteKey: "POST /api/team/puzzles/submit-part"}

  EventsIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties: {<<: *lambda, IntegrationUri: !GetAtt EventsFunction.Arn}
  EventsPermission:
    Type: AWS::Lambda::Permission
    Properties: {<<: *gateway, FunctionName: !GetAtt EventsFunction.Arn}
  GetEvents:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      <<: &events
        ApiId: !Ref Api
        Target: !Sub integrations/${EventsIntegration}
        AuthorizationType: JWT
        AuthorizerId: !Ref Authorizer
      RouteKey: "GET /api/events"
  GetAdminEvents:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *events, RouteKey: "GET /admin/events"}
  PostAdminEvents:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *events, RouteKey: "POST /admin/events"}
  DeleteAdminEventsId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *events, RouteKey: "DELETE /admin/events/{id}"}
  GetAdminEventsId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *events, RouteKey: "GET /admin/events/{id}"}
  PostAdminEventsIdEnd:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *events, RouteKey: "POST /admin/events/{id}/end"}
  GetAdminEventsIdEntries:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *events, RouteKey: "GET /admin/events/{id}/entries"}
  GetAdminEventsIdEntriesTeamId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *events, RouteKey: "GET /admin/events/{id}/entries/{teamId}"}
  PostAdminEventsIdForecast:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *events, RouteKey: "POST /admin/events/{id}/forecast"}
  PutAdminEventsIdPlayersUserId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *events, RouteKey: "PUT /admin/events/{id}/players/{userId}"}
  GetAdminEventsIdSnapshot:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *events, RouteKey: "GET /admin/events/{id}/snapshot"}
  GetEventsId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *events, RouteKey: "GET /api/events/{id}"}
  GetEventsIdBoard:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *events, RouteKey: "GET /api/events/{id}/board"}
  PostEventsIdEntries:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *events, RouteKey: "POST /api/events/{id}/entries"}
  DeleteEventsIdEntriesTeamId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *events, RouteKey: "DELETE /api/events/{id}/entries/{teamId}"}
  PatchEventsIdEntriesTeamId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *events, RouteKey: "PATCH /api/events/{id}/entries/{teamId}"}
  GetEventsIdLeaderboard:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *events, RouteKey: "GET /api/events/{id}/leaderboard"}
  GetEventsIdLedger:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *events, RouteKey: "GET /api/events/{id}/ledger"}

  ReviewIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties: {<<: *lambda, IntegrationUri: !GetAtt ReviewFunction.Arn}
  ReviewPermission:
    Type: AWS::Lambda::Permission
    Properties: {<<: *gateway, FunctionName: !GetAtt ReviewFunction.Arn}
  GetAdminDaily:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      <<: &review
        ApiId: !Ref Api
        Target: !Sub integrations/${ReviewIntegration}
        AuthorizationType: JWT
        AuthorizerId: !Ref Authorizer
      RouteKey: "GET /admin/daily"
  DeleteAdminDailyDay:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "DELETE /admin/daily/{day}"}
  PutAdminDailyDay:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "PUT /admin/daily/{day}"}
  GetAdminJobs:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "GET /admin/jobs"}
  PostAdminJobs:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "POST /admin/jobs"}
  GetAdminLevels:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "GET /admin/levels"}
  GetAdminLevelsId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "GET /admin/levels/{id}"}
  PatchAdminLevelsIdCluesKey:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "PATCH /admin/levels/{id}/clues/{key}"}
  GetAdminLevelsIdExport:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "GET /admin/levels/{id}/export"}
  GetAdminLevelsIdHistory:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "GET /admin/levels/{id}/history"}
  GetAdminLevelsIdInspection:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "GET /admin/levels/{id}/inspection"}
  PostAdminLevelsIdRepair:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "POST /admin/levels/{id}/repair"}
  PostAdminLevelsIdReview:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "POST /admin/levels/{id}/review"}
  PostAdminLevelsIdUndo:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "POST /admin/levels/{id}/undo"}
  GetAdminLevelsIdDependents:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "GET /admin/levels/{id}/dependents"}
  PutAdminLevelsIdClaim:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "PUT /admin/levels/{id}/claim"}
  DeleteAdminLevelsIdClaim:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "DELETE /admin/levels/{id}/claim"}
  GetAdminMe:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "GET /admin/me"}
  PutAdminMe:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "PUT /admin/me"}
  DeleteAdminWordsId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "DELETE /admin/words/{id}"}
  GetAdminPool:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "GET /admin/pool"}
  GetAdminProfiles:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "GET /admin/profiles"}
  PatchAdminProfilesName:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "PATCH /admin/profiles/{name}"}
  PostAdminReviews:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "POST /admin/reviews"}
  GetAdminStock:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "GET /admin/stock"}
  GetAdminWords:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "GET /admin/words"}
  PostAdminWords:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "POST /admin/words"}
  GetAdminWordsId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "GET /admin/words/{id}"}
  PatchAdminWordsId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "PATCH /admin/words/{id}"}
  PostAdminLevels:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "POST /admin/levels"}
  GetAdminClues:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "GET /admin/clues"}
  PostAdminClues:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "POST /admin/clues"}
  PatchAdminCluesId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "PATCH /admin/clues/{id}"}
  GetAdminReports:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "GET /admin/reports"}
  PostAdminReportsIdDismiss:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "POST /admin/reports/{id}/dismiss"}
  GetAdminPacks:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "GET /admin/packs"}
  PostAdminPacks:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "POST /admin/packs"}
  GetAdminPacksId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "GET /admin/packs/{id}"}
  PatchAdminPacksId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "PATCH /admin/packs/{id}"}
  DeleteAdminPacksId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "DELETE /admin/packs/{id}"}
  GetAdminPacksIdExport:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "GET /admin/packs/{id}/export"}
  GetAdminInsightsWords:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "GET /admin/insights/words"}
  GetAdminLevelsIdInsights:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *review, RouteKey: "GET /admin/levels/{id}/insights"}

  AuthoringIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties: {<<: *lambda, IntegrationUri: !GetAtt AuthoringFunction.Arn}
  AuthoringPermission:
    Type: AWS::Lambda::Permission
    Properties: {<<: *gateway, FunctionName: !GetAtt AuthoringFunction.Arn}
  GetAdminPuzzles:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      <<: &authoring
        ApiId: !Ref Api
        Target: !Sub integrations/${AuthoringIntegration}
        AuthorizationType: JWT
        AuthorizerId: !Ref Authorizer
      RouteKey: "GET /admin/puzzles"
  PostAdminPuzzles:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *authoring, RouteKey: "POST /admin/puzzles"}
  DeleteAdminPuzzlesId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *authoring, RouteKey: "DELETE /admin/puzzles/{id}"}
  GetAdminPuzzlesId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *authoring, RouteKey: "GET /admin/puzzles/{id}"}
  PatchAdminPuzzlesId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *authoring, RouteKey: "PATCH /admin/puzzles/{id}"}
  PostAdminPuzzlesIdPartsPartIdAnswers:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *authoring, RouteKey: "POST /admin/puzzles/{id}/parts/{partId}/answers"}
  GetAdminTeams:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *authoring, RouteKey: "GET /admin/teams"}
  GetAdminTeamsId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *authoring, RouteKey: "GET /admin/teams/{id}"}
  PatchAdminTeamsId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *authoring, RouteKey: "PATCH /admin/teams/{id}"}
  GetAdminTournaments:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *authoring, RouteKey: "GET /admin/tournaments"}
  PostAdminTournaments:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *authoring, RouteKey: "POST /admin/tournaments"}
  DeleteAdminTournamentsId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *authoring, RouteKey: "DELETE /admin/tournaments/{id}"}
  GetAdminTournamentsId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *authoring, RouteKey: "GET /admin/tournaments/{id}"}
  PatchAdminTournamentsId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *authoring, RouteKey: "PATCH /admin/tournaments/{id}"}
  GetAdminUsers:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *authoring, RouteKey: "GET /admin/users"}
  GetAdminUsersId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *authoring, RouteKey: "GET /admin/users/{id}"}
  PatchAdminUsersId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *authoring, RouteKey: "PATCH /admin/users/{id}"}
  GetAdminFlags:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *authoring, RouteKey: "GET /admin/flags"}
  DeleteAdminUsersIdVoid:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *authoring, RouteKey: "DELETE /admin/users/{id}/void"}
  PutAdminUsersIdVoid:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *authoring, RouteKey: "PUT /admin/users/{id}/void"}

  SimulateBatchIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties: {<<: *lambda, IntegrationUri: !GetAtt SimulateBatchFunction.Arn}
  SimulateBatchPermission:
    Type: AWS::Lambda::Permission
    Properties: {<<: *gateway, FunctionName: !GetAtt SimulateBatchFunction.Arn}
  GetAdminSimulations:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      <<: &simulate-batch
        ApiId: !Ref Api
        Target: !Sub integrations/${SimulateBatchIntegration}
        AuthorizationType: JWT
        AuthorizerId: !Ref Authorizer
      RouteKey: "GET /admin/simulations"
  PostAdminSimulations:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *simulate-batch, RouteKey: "POST /admin/simulations"}
  DeleteAdminSimulationsId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *simulate-batch, RouteKey: "DELETE /admin/simulations/{id}"}
  GetAdminSimulationsId:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *simulate-batch, RouteKey: "GET /admin/simulations/{id}"}
  GetAdminSimulationsIdReport:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *simulate-batch, RouteKey: "GET /admin/simulations/{id}/report"}

  SiteIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties: {<<: *lambda, IntegrationUri: !GetAtt SiteFunction.Arn}
  SitePermission:
    Type: AWS::Lambda::Permission
    Properties: {<<: *gateway, FunctionName: !GetAtt SiteFunction.Arn}
  GetConsole:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      <<: &site
        ApiId: !Ref Api
        Target: !Sub integrations/${SiteIntegration}
        AuthorizationType: NONE
      RouteKey: "GET /console"
  GetConsoleProxy:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *site, RouteKey: "GET /console/{proxy+}"}
  GetRoot:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *site, RouteKey: "GET /"}
  GetPlay:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *site, RouteKey: "GET /play"}
  GetPlayProxy:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *site, RouteKey: "GET /play/{proxy+}"}
  GetSharedProxy:
    Type: AWS::ApiGatewayV2::Route
    Properties: {<<: *site, RouteKey: "GET /shared/{proxy+}"}

Outputs:
  ApiUrl:
    Description: The base URL for apps
    Value: !GetAtt Api.ApiEndpoint
  ConsoleUrl:
    Description: The admins' console, which is also its redirect URI
    Value: !Sub ${Api.ApiEndpoint}/console/
  GameUrl:
    Description: The web player, which is also its redirect URI
    Value: !Sub ${Api.ApiEndpoint}/play/
  SignInUrl:
    Condition: OwnUsers
    Description: Cognito's sign-in pages; Google and Apple return to /oauth2/idpresponse under it
    Value: !Sub https://${SignInDomain}.auth.${AWS::Region}.amazoncognito.com
  UserPoolId:
    Condition: OwnUsers
    Description: The Cognito user pool
    Value: !Ref Users
  AppClientId:
    Condition: OwnUsers
    Description: The Cognito client for apps
    Value: !Ref AppClient
  AlarmTopic:
    Description: The SNS topic that alarms go to
    Value: !Ref Alarms
  DeadLetterQueueUrl:
    Description: Where failed simulation messages go
    Value: !Ref DeadChunks
  DatabaseInstance:
    Condition: OwnDatabase
    Description: The RDS instance
    Value: !Ref Database
  DatabaseAddress:
    Condition: OwnDatabase
    Description: The proxy, reachable from OperatorSubnet with OperatorSecurityGroup
    Value: !Sub ${Proxy.Endpoint}:5432/kare
  OwnerSecret:
    Condition: OwnDatabase
    Description: The database owner's username and password
    Value: !Ref OwnerLogin
  OperatorSubnet:
    Condition: OwnDatabase
    Description: A private subnet
    Value: !Ref SubnetA
  OperatorSecurityGroup:
    Condition: OwnDatabase
    Description: The group that the proxy lets in
    Value: !Ref FunctionGroup
